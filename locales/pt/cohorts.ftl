## A sales file

upload-title = Carregar vendas
upload-list = Carregar a lista
upload-date = Dia das vendas
upload-date-hint = Só contam as linhas deste dia.
upload-date-order = Datas no ficheiro
upload-date-order-detect = Detetar automaticamente
date-order-dmy = Dia primeiro (31/12/2026)
date-order-mdy = Mês primeiro (12/31/2026)
upload-nothing-sent = Por agora, nada é enviado.

## Cohorts

cohorts = Coortes
cohorts-empty = Ainda não há compradores
cohorts-empty-next = Carregue as vendas de um dia, e os compradores recebem a primeira mensagem.
cohorts-empty-scan = A recolha diária traz os compradores de cada dia no dia seguinte. Também pode carregar vendas.
list = Lista
list-empty = Ainda não há lista
list-empty-next = Carregue um ficheiro com uma coluna ISDN. A lista faz parte do que é aprovado.
cohort-use-list = Usar esta lista
cohort-title = Compradores de { $date }
cohort-preview-title = Pré-visualização: compradores de { $date }
cohort-status-BUILDING = A ler
cohort-status-READY = Pronta
cohort-status-FAILED = Falhou
cohort-reading =
    { $count ->
        [0] A ler: { $count } linhas até agora.
        [one] A ler: { $count } linha até agora.
       *[other] A ler: { $count } linhas até agora.
    }
cohort-members =
    { $count ->
        [0] { $count } compradores
        [one] { $count } comprador
       *[other] { $count } compradores
    }
cohort-nobody-new = Todos estes compradores já estão numa coorte deste dia, por isso ninguém recebe outro SMS.
cohort-rows = Linhas lidas
cohort-unfiltered = O ficheiro não tem nenhuma das colunas que distinguem as vendas online, por isso contam todas as linhas. Confirme que só tem vendas online.
cohort-undated = Nenhuma coluna é usada como data da venda, por isso contam todas as linhas. Confirme que o ficheiro só tem as vendas deste dia.
cohort-confirm =
    { $count ->
        [0] Começar a enviar a { $count } compradores
        [one] Começar a enviar a { $count } comprador
       *[other] Começar a enviar a { $count } compradores
    }
cohort-another-file = Escolher outro ficheiro
done-cohort-started = A coorte está a ser criada. As primeiras mensagens saem assim que o horário de envio o permitir.
cohort-cancel = Cancelar esta coorte
cohort-cancel-question = As mensagens por enviar já não serão enviadas. Quem não recebeu nenhuma pode entrar noutra coorte deste dia.
cohort-cancel-answer = Cancelar de vez
done-cohort-cancelled = Coorte cancelada.
left-out-other_day = Venda de outro dia
left-out-not_online = Não é uma venda online
left-out-unreadable_date = Data ilegível
left-out-no_number = Sem número
left-out-invalid_number = Não é um número móvel deste país
left-out-repeated = Comprador repetido
left-out-already_in_cohort = Já está numa coorte deste dia
left-out-several_numbers = Vários números móveis numa só célula
left-out-do_not_contact = Marcado como «Não contactar» no ficheiro
left-out-hidden = Linha oculta na folha de cálculo
left-out-erased = Dados apagados a pedido; não deve receber SMS agora

## Runs

run-status-SCHEDULED = Agendado
run-status-PREPARING_TARGET = A escolher destinatários
run-status-RETRY_WAIT = Aguarda nova tentativa
run-status-HELD = Retido
run-status-SENDING = A enviar
run-status-COMPLETED = Concluído
run-status-CANCELLED = Cancelado
run-status-EXPIRED = Expirado
run-due = Previsto para { $time }
run-sent =
    { $count ->
        [0] { $count } enviadas
        [one] { $count } enviada
       *[other] { $count } enviadas
    }
run-after-d3 = É agendado depois do envio de D3.
run-not-needed = Desnecessário: já não há ninguém a quem lembrar.
run-release = Autorizar
run-release-question =
    { $count ->
        [0] No máximo, { $count } pessoas vão receber esta mensagem.
        [one] No máximo, { $count } pessoa vai receber esta mensagem.
       *[other] No máximo, { $count } pessoas vão receber esta mensagem.
    }
run-release-answer = Autorizar e enviar
run-release-by-another = Tem de ser outra pessoa a autorizá-lo.
run-drop = Anular
run-drop-question = Esta mensagem e as seguintes nunca serão enviadas a esta coorte.
run-drop-retry-question = As mensagens mandadas repetir já não são enviadas. O resto da coorte continua.
run-overtaken = Não são reenviadas, porque os destinatários já estão num envio posterior: { $count }.
run-drop-answer = Anular de vez
done-run-released = Envio autorizado.
done-run-dropped = Envio anulado.
login-LOGGED_IN = Iniciou sessão: sem SMS
login-NOT_LOGGED_IN = Não iniciou sessão
login-UNKNOWN = Sem dados de sessão: sem SMS
login-NOT_FOUND = Não consta do OCS: sem SMS

## One run

run-progress = Progresso
run-no-messages = Sem mensagens
run-no-messages-next = Um envio escolhe os destinatários quando começa. Cada mensagem aparece então aqui.
run-unknown-hint = Uma mensagem incerta pode ter chegado ou não ao gateway. Só é reenviada por ordem de um administrador; um relatório de entrega tardio ainda pode tirar a dúvida.
run-order-retry-failed = Reenviar as falhadas
run-order-resend-unknown = Reenviar as incertas
run-order-count-unknown-as-sent = Dar as incertas como enviadas
run-question-retry-failed =
    { $count ->
        [one] { $count } mensagem falhada será reenviada.
       *[other] { $count } mensagens falhadas serão reenviadas.
    }
run-question-resend-unknown =
    { $count ->
        [one] { $count } pessoa pode receber esta mensagem duas vezes.
       *[other] { $count } pessoas podem receber esta mensagem duas vezes.
    }
run-question-count-unknown-as-sent =
    { $count ->
        [one] { $count } mensagem conta como enviada e nunca será reenviada.
       *[other] { $count } mensagens contam como enviadas e nunca serão reenviadas.
    }
done-run-order =
    { $count ->
        [0] Feito, para { $count } mensagens.
        [one] Feito, para { $count } mensagem.
       *[other] Feito, para { $count } mensagens.
    }
done-run-order-nothing = Já não havia mensagens para esta ordem. Talvez alguém já a tenha dado.
lineage = Mensagens destes compradores
lineage-cohort = Coorte
lineage-target =
    { $count ->
        [0] { $count } destinatários
        [one] { $count } destinatário
       *[other] { $count } destinatários
    }
lineage-key = Chave da ocorrência
lineage-source-snapshot = Instantâneo de origem
lineage-snapshot = Instantâneo próprio

## Rehearsal

rehearse = Simular
rehearse-day = Simular com a base de dados de vendas
rehearsal = O que seria enviado
rehearsal-recipients = Destinatários
rehearsal-at-most = no máximo { $value }
rehearsal-outdated = Estes valores são da versão { $revision }. Carregue o ficheiro de novo para os atualizar.
rehearsal-held = Isto ultrapassa o limite, por isso o envio esperaria pela decisão de outra pessoa.
rehearsal-repeat = Quase todos estes compradores estiveram numa coorte dos últimos 30 dias. É o ficheiro certo? O envio ficaria retido.

## Results

results = Resultados
results-parts = Partes
results-cost = Custo
funnel-bought = Compraram
funnel-listed = Na lista
funnel-d0 = Receberam o agradecimento (D0)
funnel-logged-in-by-d3 = Iniciaram sessão até D3
funnel-d3 = Receberam o primeiro lembrete (D3)
funnel-logged-in-by-d5 = Iniciaram sessão até D5
funnel-d5 = Receberam o último lembrete (D5)
funnel-pending = { $count } por verificar
funnel-of-checked = A partir de D3, as percentagens referem-se a quem já foi verificado.
coming-runs = Próximos envios
coming-runs-none = Não há nada agendado.
scan = Recolha diária
scan-now = Recolher agora
scan-last-day = Lido até
scan-next = Próxima recolha

run-gateway = Gateway
