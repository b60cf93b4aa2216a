## The console

dead-letters-intro = O que não foi possível processar fica aqui, intacto, até o corrigir, reprocessar ou descartar.
dead-letters-empty = Não há registos falhados em aberto
dead-letters-empty-next = Tudo o que chegou foi processado.
dead-letters-none = Não há nada aqui
dead-letters-show-all = Mostrar todos os abertos
dead-letters-search-hint = Um ID ou qualquer texto do conteúdo
dead-letters-first-seen = Primeira vez
dead-letters-last-seen = Última vez
dead-letters-reprocess-all = Reprocessar todos
dead-letters-reprocess-question =
    { $count ->
        [one] Reprocessar este registo falhado, tal como está?
       *[other] Reprocessar estes { $count } registos falhados, tal como estão?
    }
dead-letters-reprocess-selected = Reprocessar selecionados
dead-letter-state = Estado
dead-letter-state-open = Em aberto
dead-letter-state-retrying = A reprocessar
dead-letter-state-resolved = Resolvido
dead-letter-state-discarded = Descartado
done-reprocessing =
    { $count ->
        [0] Outra pessoa já tratou disto.
        [one] { $count } registo falhado voltou para processamento.
       *[other] { $count } registos falhados voltaram para processamento.
    }

dead-letter-source = Fonte
dead-letter-source-activity = Atividade no portal
dead-letter-source-outbox = Caixa de saída
dead-letter-source-job = Tarefa em segundo plano
job-replay = Releitura
job-import_leads = Importação de leads
job-build_cohort = Criação de coorte
job-prepare_run = Escolha de destinatários
job-send_run = Envio de SMS
job-notify = E-mail para um agente

## A bulk retry

retry-rate = Ritmo
retry-rate-full = O mais rápido possível
retry-rate-per-second = { $count } por segundo
retry-running =
    { $count ->
        [one] A reprocessar { $count } registo falhado
       *[other] A reprocessar { $count } registos falhados
    }
retry-finished =
    { $count ->
        [one] Terminou o reprocessamento de { $count } registo falhado
       *[other] Terminou o reprocessamento de { $count } registos falhados
    }
retry-counts = Resolvidos: { $resolved }. Falharam de novo: { $failed }. Em falta: { $waiting }. Cancelados: { $cancelled }.
retry-cancel = Cancelar os restantes
done-retry-cancelled =
    { $count ->
        [0] { $count } registos falhados estão de novo em aberto.
        [one] { $count } registo falhado está de novo em aberto.
       *[other] { $count } registos falhados estão de novo em aberto.
    }

## One dead letter

dead-letter-title = Registo falhado
dead-letter-cause = Causa
dead-letter-origin = Origem
dead-letter-received = Recebido
dead-letter-via = Chegou por
dead-letter-topic = Tópico
dead-letter-origin-name =
    { $source ->
        [outbox] Destino
        [job] Tarefa
       *[activity] Tópico
    }
dead-letter-code = Código
dead-letter-from-kafka = Kafka, partição { $partition }, offset { $offset }
dead-letter-from-http = HTTP
dead-letter-no-tenant = Nenhuma: só os operadores o veem
dead-letter-payload = Conteúdo
dead-letter-correct-hint = Edite o registo aqui. O original fica guardado.
dead-letter-correct = Guardar e reprocessar
dead-letter-difference = A correção
dead-letter-reprocess = Reprocessar
dead-letter-reprocess-as-is = Reprocessar como está
dead-letter-discard = Descartar
dead-letter-discard-question =
    { $source ->
        [outbox] Este evento nunca chegará ao destino.
        [job] O trabalho desta tarefa é abandonado de vez.
       *[activity] Este registo nunca chegará a um histórico.
    }
dead-letter-discard-reason = Por que motivo é descartado?
dead-letter-discard-answer = Descartar
dead-letter-attempts = Tentativas
dead-letter-failed-again = Falhou de novo
dead-letter-try-again = Tentar de novo
dead-letter-open-lead = Abrir o histórico de { $name }
done-discarded = O registo falhado foi descartado.
dead-letter-advice =
    { $code ->
        [ACTIVITY_NOT_JSON] O registo está danificado. Corrija o texto, se perceber o que queria dizer, ou descarte-o.
        [ACTIVITY_TOPIC_UNKNOWN] Peça ao operador que inclua o tópico em [activity] nas definições e depois reprocesse.
        [ACTIVITY_ACTION_NUMERIC] Escreva o nome da ação, ou peça ao operador que indique os nomes em activity.action_types, e depois reprocesse.
        [DESTINATION_UNREACHABLE] Confirme que o destino está a funcionar e que o endereço está certo e depois reprocesse.
        [DESTINATION_TIMEOUT] Veja por que motivo o destino está lento e depois reprocesse.
        [DESTINATION_FAILED] Procure a causa no log do próprio destino e depois reprocesse.
        [DESTINATION_REFUSED] Verifique o endereço, o segredo e as permissões do destino e depois reprocesse.
        [CRM_SIGN_IN_FAILED] Verifique o ID de cliente e o segredo do CRM em Ligações e depois reprocesse.
        [EVENT_UNROUTABLE] Associe uma fila ao exchange e depois reprocesse.
        [BROKER_REFUSED] Verifique as permissões do utilizador e o exchange em Ligações e depois reprocesse.
        [KAFKA_UNAVAILABLE] Peça ao operador que verifique os brokers e o tópico e depois reprocesse.
        [MAIL_NOT_SENT] Peça ao operador que verifique o servidor de e-mail e depois reprocesse. O agente já tem a notificação no Leadline.
        [JOB_FAILED] Mostre isto ao operador e reprocesse quando estiver resolvido. Se descartar, a tarefa fica por fazer.
       *[other] Corrija o campo e reprocesse. Se continuarem a chegar mais, avise os programadores do portal.
    }

## What became of a record

outcome-appended = Adicionado ao histórico
outcome-skipped-duplicate = Já está no histórico
outcome-skipped-unmapped-action = Ação que o histórico não mostra
outcome-skipped-no-investor = De um visitante anónimo
outcome-skipped-no-active-lead = O investidor não tem lead ativo
outcome-dead-lettered = Passou a registo falhado
outcome-failed = Falhou
outcome-delivered = Entregue
outcome-suppressed = Não enviado: consentimento retirado
outcome-completed = Concluído

dead-letter-bring-back = Recuperar
done-brought-back = O registo falhado está de novo aberto. Reprocesse-o quando quiser.
audit-dead_letter-brought_back = Recuperou um registo falhado
job-export_outcomes = Exportação para o ClickHouse
job-test_connection = Teste de ligação

job-write_activity = Gravação de atividade
job-raise_signals = Procura de sinais
job-follow_up = Acompanhamento de leads
job-retry_dead_letters = Reprocessamento de registos falhados
job-scan = Leitura das vendas diárias
job-check_connections = Verificação de ligações
job-advance_journey = Avanço de uma jornada
job-watch_goal = Observação do objetivo de uma jornada
job-send_message = Envio de um SMS individual
job-join_replies = Junção de respostas longas
job-apply_receipts = Aplicação de recibos de entrega
job-dispatch = Entrega de eventos
job-reconcile = Comparação com o CRM
job-prune = Eliminação de dados antigos
