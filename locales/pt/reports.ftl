nav-reports = Relatórios
nav-calendar = Calendário
calendar-hint = São as mensagens das próximas quatro semanas para quem já está numa coorte ou jornada. Condições, objetivos e exclusões podem reduzi-las.
campaign-trend = Últimos 14 dias
campaign-result = Resultado
campaign-next-send = Próximo envio
campaign-sending-now = Agora
cohort-buyers = Compradores
lineage-ids = Identificadores
delivery-unconfirmed = Enviada, sem recibo
trend-title = SMS enviados nos últimos { $count } dias
share-of-sent = { $share } dos enviados
figure-entered = Entraram
figure-waiting = À espera
figure-tasks = Tarefas
figure-clicked = Clicaram
figure-converted = Converteram
figure-opted-out = Excluíram-se
result-extra = Cerca de { $count } conversões extra
result-fewer = Cerca de { $count } conversões a menos
result-converted = { $share } converteram
result-logged-in = Iniciaram sessão: { $count }
result-delivered = { $share } entregues
report-open = Abrir o relatório
report-campaign = Campanha ou jornada
report-all = Todas
report-day = Dia
report-by-day = Por dia
report-by-step = Por passo
report-export-days = CSV por dia
report-export-steps = CSV por passo
report-periods = De { $from } a { $to }, comparado com { $before } a { $end }.
report-before = antes: { $value }
report-empty = Nada foi enviado neste período nem no anterior
report-empty-next = Escolha outros dias ou outra campanha.
report-method = Uma mensagem, com o recibo e qualquer exclusão na semana seguinte, conta no dia em que o envio começou. Um clique ou uma conversão conta no seu dia, para a última mensagem anterior. Nos compradores online, converter é iniciar sessão até à mensagem seguinte.
saved-lists = Listas guardadas
saved-lists-empty = Ainda não há listas guardadas
saved-lists-empty-next = Quando uma campanha tiver enviado algo, pode guardar uma lista como «recebeu D5 e nunca iniciou sessão», para um SMS pontual ou uma jornada.
saved-list-new = Nova lista a partir de resultados
saved-list-make = Ou crie uma lista a partir de resultados anteriores
saved-list-instead = Ou uma lista guardada
saved-list-use-hint = As pessoas são escolhidas agora e fazem parte do que é aprovado.
saved-list-rule = Quem inclui
saved-list-who = Quem
saved-list-and = E
saved-list-any-step = Recebeu qualquer mensagem
saved-list-step = Recebeu: { $step }
saved-list-delete-question = As campanhas que a usaram mantêm as suas pessoas.
list-outcome-any = Fizesse o que fizesse
list-outcome-not_logged_in = Nunca iniciou sessão
list-outcome-replied = Respondeu
list-outcome-not_replied = Não respondeu
list-outcome-converted = Atingiu o objetivo
list-outcome-not_converted = Não atingiu o objetivo
list-outcome-clicked = Clicou
list-outcome-not_clicked = Não clicou
done-list-saved = A lista foi guardada. Escolha-a quando um SMS pontual ou uma jornada pedir a lista.
done-list-deleted = A lista foi eliminada.

trend-period =
    { $count ->
        [one] no último dia
       *[other] nos últimos { $count } dias
    }
trend-new-leads = Novos leads
trend-sms-sent = SMS de campanhas
trend-activity = Atividade adicionada aos históricos

period-days =
    { $count ->
        [one] { $count } dia
       *[other] { $count } dias
    }
chart-peak = máximo: { $value }
report-nothing-before = Nessa altura nada foi enviado.
share-of-checked = dos verificados
campaigns-running = Em curso
campaigns-to-approve = À espera de aprovação
campaigns-stuck = Precisam de atenção
campaigns-unread = Respostas por ler
