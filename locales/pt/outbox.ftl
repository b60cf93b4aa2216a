outbox-intro = Os eventos esperam aqui até chegarem a cada destino. Nenhum contém dados pessoais.
outbox-backlog = { $count } em espera
outbox-oldest = Mais antigo
outbox-off = Os eventos são enviados quando estiver configurado e ligado. Se não o usa, não há nada a fazer.
done-outbox-pause = O destino está em pausa. Os eventos ficam em espera.
done-outbox-resume = A entrega ao destino foi retomada.

destination-suitecrm = SuiteCRM
destination-kafka = Kafka
destination-webhook = Webhook
destination-state-off = Por configurar
destination-state-paused = Em pausa
destination-state-closed = A entregar
destination-failing = A falhar
destination-state-open = Suspenso após falhas
destination-state-half_open = Em teste após falhas

event-ExpressionOfInterestSubmitted = Pedido submetido
event-InterestConsentWithdrawn = Consentimento retirado
outbox-state-pending = Em espera
outbox-state-delivered = Entregue
outbox-state-suppressed = Não enviado: sem consentimento
outbox-state-dead = Registo falhado
outbox-state-discarded = Descartado

## Reconciliation

crm-reconciliation = O SuiteCRM tem tudo?
crm-not-checked = É verificado uma vez por dia. A primeira verificação ainda não foi feita.
crm-checking = A verificar…
crm-checked = Última verificação: { $time }.
crm-check-now = Verificar agora
crm-agrees = Todos os pedidos entregues estavam lá.
crm-differs =
    { $count ->
        [one] { $count } registo está em falta ou sem a marca «Não contactar».
       *[other] { $count } registos estão em falta ou sem a marca «Não contactar».
    }
crm-deleted =
    { $count ->
        [one] Alguém eliminou { $count } registo no CRM. Não será recriado.
       *[other] Alguém eliminou { $count } registos no CRM. Não serão recriados.
    }
crm-copied =
    { $count ->
        [one] { $count } pessoa que retirou o consentimento teve o registo convertido, fundido ou apagado no CRM. Marque ou apague lá essa cópia.
       *[other] { $count } pessoas que retiraram o consentimento tiveram o registo convertido, fundido ou apagado no CRM. Marque ou apague lá essas cópias.
    }
crm-repair = Reparar
crm-repair-question =
    { $count ->
        [one] Reenviar { $count } pedido? Se foi eliminado de propósito, continua eliminado.
       *[other] Reenviar { $count } pedidos? Os eliminados de propósito continuam eliminados.
    }
crm-repair-answer = Reenviar
crm-finding-missing = Em falta no CRM
crm-finding-deleted = Eliminado no CRM
crm-finding-not_marked = Sem a marca «Não contactar» no CRM
crm-finding-copied = Convertido, fundido ou apagado no CRM: trate lá da cópia
done-outbox-check = A verificação começou.
done-outbox-repair = Os pedidos vão de novo a caminho.

destination-rabbitmq = RabbitMQ
destination-clickhouse = ClickHouse
event-CampaignRunCompleted = Envio de campanha concluído
event-JourneyDayCompleted = Dia de jornada concluído
event-LeadCreated = Lead criado
event-LeadMerged = Leads unidos
event-LeadAssigned = Lead atribuído
event-LeadStageChanged = Fase alterada
event-SignalRaised = Sinal emitido
event-ReplyReceived = Resposta recebida
event-OptOutChanged = Exclusão pedida ou anulada
event-JourneyGoalReached = Objetivo da jornada atingido
event-ConnectionTested = Evento de teste

outbox-kept = Guardados para depois: { $count }
outbox-kafka-off = O operador configura o Kafka no ficheiro de definições.
