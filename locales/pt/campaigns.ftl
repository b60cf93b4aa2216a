## The list

campaigns-empty = Ainda não há campanhas
campaigns-empty-next = Uma campanha agradece por SMS a quem compra online e, ao 3.º e ao 5.º dia, envia um lembrete a quem não iniciou sessão.
campaign-name = Nome
campaign-new = Nova campanha
campaign-new-one-time = Novo SMS pontual
campaign-state = Estado
campaign-sent = SMS enviados
campaign-stuck =
    { $count ->
        [one] { $count } envio precisa de atenção
       *[other] { $count } envios precisam de atenção
    }
campaign-status-DRAFT = Rascunho
campaign-status-PENDING_APPROVAL = Aguarda aprovação
campaign-status-RUNNING = Em curso
campaign-status-PAUSED = Em pausa
campaign-status-STOPPED = Parada
campaign-status-COMPLETED = Concluída
campaign-type-FROM_EVENT = Compradores online: D0, D3 e D5
campaign-type-ONE_TIME = Um SMS para uma lista

## One campaign

campaign-messages = Mensagens
campaign-kind = Tipo
campaign-window = Horário de envio
campaign-any-time = A qualquer hora
campaign-ceiling = Limite de destinatários por dia
campaign-no-ceiling = Sem limite
campaign-revision = Versão { $revision }
campaign-approved = Aprovada
campaign-submit = Pedir aprovação
campaign-pause = Pausar
campaign-resume = Retomar
campaign-stop = Parar
campaign-stop-question = Todas as mensagens por enviar são canceladas. Uma campanha parada não pode ser retomada.
campaign-stop-answer = Parar de vez
campaign-paused = Nada é enviado enquanto a campanha estiver em pausa.
campaign-rejected = A campanha foi devolvida para alterações.
campaign-send-at = Data de envio
campaign-on-approval = Logo após a aprovação
campaign-test = Enviar teste
campaign-tests = Último teste: { $states }.
campaign-replace = Substituir
campaign-withdraw-approval = Retirar a aprovação
campaign-duplicate = Duplicar
campaign-delete = Eliminar
campaign-delete-question = O rascunho é eliminado de vez, com os textos e a lista.
campaign-replaces = Depois de aprovada, esta campanha fica com os novos compradores daquela que substitui.
campaign-replaced = Os novos compradores vão agora para outra campanha. As coortes desta terminam conforme foi aprovado.
done-campaign-replace = Esta é uma cópia. A campanha antiga continua até esta ser aprovada.
done-campaign-scan = A recolha começou.
done-campaign-check = As ligações estão a ser verificadas.
done-campaign-test = O teste vai a caminho dos números de teste.
done-campaign-saved = Rascunho guardado. Nada é enviado até outra pessoa o aprovar.
done-campaign-untested = { done-saved } { error-TEST_NUMBERS_MISSING }
done-campaign-submit = A campanha aguarda agora a aprovação de outra pessoa.
done-campaign-approve = A campanha foi aprovada e está em curso.
done-campaign-reject = A campanha foi devolvida ao autor.
done-campaign-pause = A campanha está em pausa.
done-campaign-resume = A campanha continua de onde ficou.
done-campaign-stop = A campanha foi parada.
done-campaign-withdraw-approval = A campanha voltou a rascunho e não envia nada.
done-campaign-duplicate = Este é um novo rascunho com os mesmos textos.
done-campaign-delete = Rascunho eliminado.

## The editor

campaign-edit = Editar campanha
campaign-limits = Limites
editor-kind = Os compradores online de cada dia recebem a primeira mensagem. Só quem não iniciou sessão na aplicação recebe as duas seguintes.
editor-message = Mensagem { $day }
editor-variables = Pode usar { $variables }. O valor predefinido vem depois de uma barra, como em { "{{name|friend}}" }.
editor-save-and-test = Guardar e enviar teste
editor-send-at-hint = Em branco, segue logo após a aprovação.
editor-window-start = Enviar a partir das
editor-window-end = Enviar até às
editor-limits-hint = Horas no fuso { $zone }. Uma mensagem prevista para fora do horário espera por ele. Uma coorte acima do limite espera pela decisão de outra pessoa.
editor-needs-new-approval = Ao guardar, a campanha é interrompida e volta a rascunho. Precisará de nova aprovação.
day-D0 = D0
day-D3 = D3
day-D5 = D5
message-title = Mensagem
message-as-written = Tal como foi escrita, com as variáveis:
message-when-D0 = D0 · De imediato
message-when-D3 = D3 · Após 3 dias
message-when-D5 = D5 · Após 5 dias
message-audience-D0 = Para todos os compradores
message-audience-D3 = Para quem não iniciou sessão
message-audience-D5 = Para quem ainda não o fez
preview-placeholder = A sua mensagem aparece aqui.
preview-characters = Caracteres:
preview-parts = Partes:
preview-forced-by = Exigem UCS-2:
preview-fix = Usar caracteres simples

## Approval

approval = Aprovação
approval-request = { $person } pede-lhe que aprove a versão { $revision }, tal como aparece abaixo.
approval-own-work = Como escreveu ou submeteu esta versão, tem de ser outro gestor de marketing ou um administrador a aprová-la.
approval-approve = Aprovar a versão { $revision }
approval-reject = Devolver
approval-reason = O que deve mudar?
approval-reject-answer = Devolver ao autor
approval-no-window = Não há horário de envio, por isso as mensagens podem chegar de noite.
approval-no-ceiling = Não há limite de destinatários por dia, por isso um ficheiro errado seguiria por inteiro.
approval-no-way-out = Os destinatários não têm como deixar de receber: não podem responder a este remetente e não há rodapé de exclusão nas definições.
approval-way-out-reply = Para deixar de receber, os destinatários podem responder { $word } para { $sender }.
approval-way-out-footer = Todas as mensagens terminam com: «{ $footer }»
approval-changed = A campanha mudou desde que abriu esta página.
approval-same-sales = Os mesmos compradores já recebem mensagens de: { $campaigns }. Pare ou substitua essa campanha primeiro, ou podem receber ambas.
approval-change = O que mudou

connections = Ligações
connection-sales = Base de dados de vendas
connection-ocs = OCS
connection-sms = Gateway de SMS
connection-answers =
    { $minutes ->
        [0] Está acessível.
       *[other] Estava acessível há { $minutes } min.
    }
connection-missing-sales = Por configurar: os compradores vêm só de ficheiros.
connection-missing-ocs = Por configurar: D3 e D5 ficam em espera.
connection-missing-sms = Por configurar: as mensagens ficam em espera.
