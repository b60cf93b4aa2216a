## Duplicates

known-title = Esta pessoa pode já ter um lead
known-client-of = Cliente de { $agent }
likeness-same_investor = Mesmo ID de investidor
likeness-same_email = Mesmo e-mail
likeness-same_phone_and_name = Mesmo número e nome parecido
likeness-same_phone = Mesmo número
duplicates = Duplicados
duplicates-older = Lead mais antigo
duplicates-newer = Lead mais recente
duplicates-reason = Em comum
duplicates-compare = Comparar e unir
duplicates-empty = Não há duplicados prováveis
duplicates-empty-next = Os leads com o mesmo e-mail, número ou ID de investidor aparecem aqui.
done-not-duplicates = Os dois deixam de ser sugeridos como duplicados.

## Merging

merge = Unir
merge-title = Unir dois leads
merge-search = Encontrar o outro lead
merge-search-next = Pesquise pelo nome, número ou e-mail.
merge-keeps-everything = Fica o lead da esquerda, com a atividade, as notas, os pedidos, as etiquetas e o histórico de ambos. O que não escolher continua visível nele, e a pesquisa continua a encontrá-lo. Não é possível desfazer uma união.
merge-confirm = Unir estes leads
merge-different-people = São pessoas diferentes
done-leads-merged = Leads unidos.
done-lead-was-merged = Esse lead foi unido a este.

## Do not contact

lead-do-not-contact = Parar todos os contactos
lead-do-not-contact-question = Todos os leads desta pessoa ficam marcados como «Não contactar». Os seus pedidos são retirados de vez, também no CRM, e nenhuma campanha envia SMS para os seus números.
lead-do-not-contact-answer = Marcar como «Não contactar»
lead-allow-contact = Permitir o contacto
lead-allow-contact-question = Faça isto só se a pessoa o tiver pedido. Os pedidos retirados continuam retirados, e uma exclusão dos SMS mantém-se.
lead-allow-contact-answer = Voltar a permitir o contacto
done-do-not-contact = A pessoa ficou marcada como «Não contactar».
done-contact-allowed = A pessoa pode voltar a ser contactada.

## A corrected investor id

former-activity = Eventos deste histórico que chegaram quando o lead tinha outro ID de investidor: { $count }. Se esse ID foi um engano, pertencem a outra pessoa.
former-activity-remove = Removê-los
former-activity-keep = Mantê-los
done-activity-removed = A atividade do outro investidor foi removida.

## The company’s own fields

own-fields = Campos dos leads
own-fields-empty = Ainda não há campos próprios
own-fields-empty-next = Um campo aparece no formulário de cada lead, e nos filtros, nas importações, nas exportações e na API.
own-field-new = Novo campo
own-field-kind = Tipo
own-field-choices = Opções
own-field-choices-hint = Para o tipo «Escolha»: uma por linha.
own-field-delete-question = O campo é eliminado, com os seus valores. Leads que o têm preenchido: { $count }.
field-kind-text = Texto
field-kind-number = Número
field-kind-date = Data
field-kind-choice = Escolha
done-field-deleted = Campo eliminado.

## Privacy

privacy-intro = Encontre uma pessoa por qualquer um destes dados, para ver, exportar ou apagar tudo o que está guardado sobre ela.
privacy-several = Várias pessoas têm este número. A quem se refere?
privacy-others = Estas outras pessoas partilham com ela um número ou um e-mail. Os leads delas ficam como estão.
privacy-nothing = Não há nada guardado sobre esta pessoa
privacy-nothing-next = Experimente também os seus outros e-mails e números.
privacy-held = O que está guardado
privacy-rest-in-export = O resto está na exportação.
privacy-export = Exportar JSON
privacy-erase-question = Tudo isto é apagado, aqui e no CRM, e não pode ser recuperado. A exclusão dos SMS mantém-se. Os ficheiros carregados pela empresa também são eliminados, por isso as vendas que estejam em pré-visualização têm de ser carregadas de novo.
done-person-erased = Os dados da pessoa foram apagados.
holding-leads = Leads
holding-requests = Pedidos de contacto
holding-history = Notas e alterações
holding-activity = Atividade no portal
holding-work = Fase e preferências
holding-tasks = Tarefas
holding-purchases = Presenças em coortes
holding-loginChecks = Verificações de início de sessão
holding-messages = SMS
holding-optOuts = Exclusões e reinclusões
holding-fileRows = Linhas de ficheiros importados
holding-deadLetters = Registos falhados

holding-customerEvents = Eventos do cliente
holding-journeys = Entradas em jornadas
