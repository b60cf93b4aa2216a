overview-no-company = Sem empresa
overview-all-well = Está tudo bem: nada precisa da sua atenção.
overview-lag = Registos em espera no Kafka
overview-backlog = Eventos por enviar
overview-runs = Envios próximos e atrasados
overview-kafka = Atividade do Kafka
overview-reachable = Acessível
overview-workers = Workers
overview-up-for = ativo há { $duration }
overview-queues = Filas
overview-queues-empty = Não há tarefas em espera.
overview-jobs = em espera: { $waiting }, em curso: { $running }

## Alerts

alert-no_workers = Não há nenhum worker em execução
alert-no_workers-advice = Nada é lido, enviado ou entregue até «leadline work» voltar a ser executado.
alert-activity_lag = A atividade tem { $count } min de atraso
alert-activity_lag-advice = Os históricos estão atrasados, mas nada se perde. Veja se o Kafka responde e que partição está em espera.
alert-no_active_lead_spike = Número invulgar de registos sem lead ativo nesta hora: { $count }
alert-no_active_lead_spike-advice = Procure leads expirados ou sem investidor e empresas com a atividade desligada e depois faça a releitura desse período.
alert-dead_letters =
    { $count ->
        [one] { $count } registo falhado em aberto
       *[other] { $count } registos falhados em aberto
    }
alert-dead_letters-advice = Resolva a causa e reprocesse-os, ou descarte-os indicando o motivo.
alert-outbox_old =
    { $count ->
        [one] Há eventos à espera de { $count } destino há mais de 15 minutos
       *[other] Há eventos à espera de { $count } destinos há mais de 15 minutos
    }
alert-outbox_old-advice = A Caixa de saída mostra qual está a falhar ou em pausa. Os eventos seguem automaticamente quando ele responder.
alert-scan_missed = A recolha diária de vendas falhou ou está atrasada
alert-scan_missed-advice = A página da campanha indica a causa. O dia é relido a cada 10 minutos, por isso nenhum se perde.
alert-scan_empty = O último dia de vendas veio vazio
alert-scan_empty-advice = Pergunte se o dia foi carregado e verifique a regra das vendas online. Depois escolha «Recolher agora».
alert-run_late =
    { $count ->
        [one] { $count } envio está atrasado ou expirou
       *[other] { $count } envios estão atrasados ou expiraram
    }
alert-run_late-advice = A página do envio diz o que falta. Um administrador pode autorizar ou anular um envio expirado.
alert-run_held =
    { $count ->
        [one] { $count } envio está retido
       *[other] { $count } envios estão retidos
    }
alert-run_held-advice = Nada é enviado até alguém ler o motivo e autorizar ou anular o envio.
alert-gateway_down = O gateway de SMS está em baixo
alert-gateway_down-advice = Os envios esperam e continuam automaticamente. Confirme o endereço, a palavra-passe e os limites com o fornecedor.
alert-gateway_rejecting = O gateway de SMS rejeita a maioria das mensagens
alert-gateway_rejecting-advice = Ponha a campanha em pausa, confirme o remetente e o saldo com o fornecedor e depois reenvie as falhadas.
