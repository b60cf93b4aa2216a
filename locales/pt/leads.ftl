## The list

leads-search = Pesquisar
leads-search-hint = Nome, telefone, e-mail ou nota
leads-any-agent = Todos
leads-sort = Ordenar por
lead-sort-activity = Última atividade
lead-sort-engagement = Interesse recente
lead-sort-newest = Mais recentes
lead-sort-next_step = Próximo passo
lead-filter-active = Ativos
lead-filter-expiring = Prestes a expirar
lead-filter-expired = Expirados
lead-filter-all = Todos
leads-empty = Não há leads ativos
leads-empty-next = Crie um lead e associe-o a um investidor. O que este fizer no portal passa a aparecer no histórico.
leads-no-match = Nenhum lead corresponde
leads-show-all = Mostrar todos os leads
leads-assign-to = Atribuir a
leads-choose-agent = Escolha um agente
leads-more-filters = Mais filtros
leads-tag = Etiqueta
leads-field = Campo
leads-field-value = Valor
leads-field-value-hint = Texto ou 100..200
leads-of-import = Estes são os leads criados por uma importação.
leads-of-contacts = Estes são os leads cujos contactos foram contados no relatório da equipa.
leads-count =
    { $count ->
        [0] { $count } leads
        [one] { $count } lead
       *[other] { $count } leads
    }
leads-count-more = Mais de { $count } leads
leads-share-question = Todos os leads ativos e sem agente que correspondem aos filtros são distribuídos à vez pelos agentes disponíveis.
filter-any = Indiferente
filter-signal = Sinal
filter-on-today = Com algum sinal
filter-city = Cidade onde procura
filter-rooms = Divisões que procura
filter-price = Preço que pode pagar
filter-created-from = Criado desde
filter-created-to = Criado até
filter-save = Guardar este filtro
filter-name = Nome do filtro
filter-delete = Eliminar este filtro guardado
contact-filter-never = Nunca contactado
contact-filter-contacted = Contactado
contact-filter-not_for_a_week = Sem contacto há uma semana
contact-filter-not_for_a_month = Sem contacto há um mês
contact-filter-cold = Lead frio
next-step-filter-overdue = Em atraso
next-step-filter-today = Até ao fim do dia
next-step-filter-planned = Agendado
next-step-filter-none = Não agendado
bulk-select-all = Selecionar todos os resultados
bulk-all = Todos os resultados, de todas as páginas: { $leads }
bulk-action = Alteração
bulk-assign = Atribuir
bulk-share = Distribuir
bulk-stage = Mover para uma fase
bulk-tag = Adicionar etiqueta
bulk-untag = Remover etiqueta
bulk-extend = Prolongar
bulk-expire = Expirar
bulk-reopen = Reabrir
bulk-to-stage = Para a fase
bulk-which-tag = Etiqueta
bulk-apply = Alterar
done-filter-deleted = Filtro eliminado.
done-end-of-list = Chegou ao fim da lista.
done-leads-changed =
    { $count ->
        [0] { $count } leads alterados.
        [one] { $count } lead alterado.
       *[other] { $count } leads alterados.
    }
done-leads-assigned =
    { $count ->
        [0] { $count } leads mudaram de agente.
        [one] { $count } lead mudou de agente.
       *[other] { $count } leads mudaram de agente.
    }

## One lead

lead-new = Novo lead
lead-edit = Editar lead
lead-details = Detalhes
lead-status = Estado
lead-status-Active = Ativo
lead-status-Expired = Expirado
lead-contact = Contacto
lead-agent = Agente
lead-unassigned = Sem agente
lead-investor = ID de investidor
lead-investor-hint = O ID de utilizador do cliente no portal. A sua atividade preenche o histórico.
lead-visitor = ID no site
lead-visitor-hint = Ou o ID do cliente no site da sua empresa, como 4711. Passa a ser o ID de investidor.
lead-source = Origem
lead-source-hint = De onde veio o lead, para o relatório da equipa.
lead-stage = Fase
lead-latest = Mais recente
lead-last-contact = Último contacto
lead-unseen = Nova atividade
lead-expires-on = Expira a { $date }
lead-previous = Lead anterior
lead-next = Lead seguinte
lead-created = Criado
lead-expires = Expira
lead-expired = Expirou
lead-last-activity = Última atividade
lead-no-activity = Ainda nenhuma
lead-new-activity = Novo
lead-take = Ficar com este lead
lead-extend = Prolongar
lead-extend-until = Manter ativo até
lead-expire = Expirar
lead-expire-question = O histórico não recebe nova atividade até o lead ser reaberto.
lead-expire-answer = Expirar agora
lead-reopen = Reabrir
lead-tags = Etiquetas
lead-also-known-as = Antes da união
lead-opted-out = Excluído dos SMS
lead-delete-question = O lead é eliminado com as suas notas e a atividade. Não é possível desfazer. Se estiver marcado como «Não contactar», o seu número é excluído dos SMS.
done-lead-deleted = Lead eliminado.
note-label = Nota
note-add = Adicionar nota
note-pin = Afixar
note-unpin = Desafixar
notes-pinned = Notas afixadas
note-not-saved = A nota não foi guardada. Verifique a ligação, ou volte a iniciar sessão noutro separador, e prima o botão outra vez.
done-lead-created = Lead criado.
done-lead-taken = O lead é seu.
done-lead-extended = Lead prolongado.
done-lead-expired = O lead expirou.
done-lead-reopened = O lead está de novo ativo.
done-note-added = Nota adicionada.

## The timeline

timeline = Histórico
timeline-kind = Mostrar
timeline-everything = Tudo
timeline-from = De
timeline-to = Até
timeline-no-match = Nada corresponde a estes filtros
timeline-show-all = Mostrar todo o histórico
entry-kind-PropertyObjectViewed = Visualizações
entry-kind-FilterApplied = Pesquisas
entry-kind-FavoriteAdded = Favoritos
entry-kind-interest_request = Pedidos de contacto
entry-kind-note = Notas
entry-kind-contact = Contactos
entry-kind-task = Tarefas
entry-kind-change = Alterações
entry-kind-sms = SMS
entry-viewed = Viu
entry-filtered = Pesquisou
entry-favoured = Adicionou aos favoritos
entry-visit =
    { $count ->
        [one] Visita com { $count } visualização
       *[other] Visita com { $count } visualizações
    }
entry-sms = SMS da campanha «{ $campaign }»
entry-opted-out = O número foi excluído dos SMS
entry-opted-in = O número foi incluído de novo nos SMS
history-created = { $person } criou o lead
history-created-by-request = Lead criado por um pedido de contacto
history-edited = { $person } alterou os dados
history-assigned = { $person } atribuiu o lead a { $agent }
history-taken = { $person } ficou com o lead
history-unassigned = { $person } deixou o lead sem agente
history-linked = { $person } associou o lead a um investidor
history-unlinked = { $person } removeu a associação ao investidor
history-extended = { $person } prolongou o lead até { $date }
history-expired = { $person } deu o lead como expirado
history-expired-on-date = O lead expirou na data prevista
history-reopened = { $person } reabriu o lead até { $date }
history-note = { $person } escreveu
history-assigned-in-turn = O lead foi atribuído a { $agent }, por ser a sua vez
history-interest_request = Pediu contacto sobre «{ $opportunity }»
history-consent_withdrawn = Já não quer receber contactos sobre «{ $opportunity }»
history-erased = { $person } apagou os dados pessoais do cliente
history-merged = { $person } uniu outro lead a este
history-do_not_contact = { $person } registou que o cliente não quer ser contactado
history-contact_allowed = { $person } voltou a permitir o contacto
history-activity_removed = { $person } removeu a atividade de um ID de investidor anterior. Eventos: { $count }
history-activity_kept = { $person } manteve a atividade de um ID de investidor anterior. Eventos: { $count }
history-contacted = { $person } registou um contacto
history-follow-up = Voltar a contactar: { $time }
history-stage_changed = { $person } moveu o lead para «{ $stage }»
history-stage-by-request = Um novo pedido fez o lead voltar a «{ $stage }»
history-linked-by-request = Um pedido feito no site associou o lead ao visitante
history-task_planned = { $person } agendou uma tarefa para { $time }
history-task_done = { $person } concluiu uma tarefa
history-snoozed = { $person } adiou o lead até { $time }
history-request_handled = { $person } marcou como tratado o pedido sobre «{ $opportunity }»
history-passed_on = O pedido não teve resposta a tempo, por isso o lead passou para { $agent }

## Why a feed is quiet

feed-waiting = Ainda não há atividade no portal. Aparece aqui à medida que acontece.
feed-no-investor = Este lead não tem investidor associado, por isso não recebe atividade do portal.
feed-link-investor = Associar um investidor
feed-expired = Este lead expirou, por isso não recebe nova atividade.
feed-tenant-barred = O operador desligou a atividade do portal para a sua empresa.
feed-other-lead = A atividade deste investidor vai para outro lead.

## What a client wants

interests = O que este cliente procura
interests-empty = A cidade, o orçamento e os favoritos aparecem aqui quando o cliente usar o portal.
interests-city = Cidade habitual
interests-project = Projeto
interests-price = Preço
interests-rooms = Tamanho
interests-objects = Mais vistos e favoritos
interests-favoured = Favorito
interests-views =
    { $count ->
        [0] { $count } visualizações
        [one] { $count } visualização
       *[other] { $count } visualizações
    }
interests-chart =
    { $count ->
        [one] Último dia
       *[other] Últimos { $count } dias
    }
interests-total =
    { $count ->
        [0] { $count } eventos
        [one] { $count } evento
       *[other] { $count } eventos
    }
term-city = Cidade { $id }
term-developer = Promotor { $id }
term-project = Projeto { $id }
term-object = Imóvel { $id }
term-object-in = { $project } · { $id }
term-rooms =
    { $count ->
        [0] Estúdio
        [one] { $count } divisão
       *[other] { $count } divisões
    }
# $list is such as "1, 2", and $count its last number.
term-rooms-several =
    { $count ->
        [one] { $list } divisão
       *[other] { $list } divisões
    }
term-price-between = De { $min } a { $max }
term-price-from = Desde { $min }
term-price-up-to = Até { $max }
