## The list

leads-search = Pesquisar
leads-search-hint = Nome, telefone ou e-mail
leads-any-agent = Todos
leads-sort = Ordenar por
lead-sort-activity = Última atividade
lead-sort-engagement = Interesse recente
lead-sort-newest = Mais recentes
lead-filter-active = Ativos
lead-filter-expiring = Prestes a expirar
lead-filter-expired = Expirados
lead-filter-all = Todos
leads-empty = Não há leads ativos
leads-empty-next = Crie um lead e associe-o a um investidor. O que este fizer no portal passa a aparecer no histórico.
leads-no-match = Nenhum lead corresponde
leads-show-all = Mostrar todos os leads
leads-assign-to = Atribuir os leads selecionados a
leads-choose-agent = Escolha um agente
leads-assign = Atribuir
leads-more-filters = Filtrar por etiqueta ou campo
leads-tag = Etiqueta
leads-field = Campo
leads-field-value = Valor
leads-field-value-hint = Texto ou 100..200
leads-of-import = Estes são os leads criados por uma importação.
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
interests-day = { $date }: { $count }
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
