overview-no-company = Empresa desconhecida
overview-all-well = Está tudo bem: nada precisa da sua atenção.
overview-untrusted-proxy = Os pedidos chegam através de um proxy em { $address } que não consta de trusted_proxies. Assim, todos os visitantes partilham o mesmo limite de palavras-passe erradas, e o cookie de sessão pode não ficar marcado como Secure. Peça ao operador que o inclua na lista.
overview-paused = { $name } está em pausa: os eventos esperam até que alguém o retome na caixa de saída.
overview-losses = Envios recentes com mensagens incertas ou na maioria falhadas: { $count }. Estão assinalados na lista de campanhas.
overview-lag = Registos em espera no Kafka
overview-backlog = Eventos por enviar
overview-runs = Envios próximos e atrasados
overview-kafka = Atividade do Kafka
overview-workers = Workers
overview-up-for = ativo há { $duration }
overview-queues = Filas
overview-queues-empty = Não há tarefas em espera.
overview-jobs = em espera: { $waiting }, em curso: { $running }

## Alerts

alert-no_workers = Não há nenhum worker em execução
alert-no_workers-advice = Nada é lido, enviado ou entregue até «leadline work» voltar a ser executado.
alert-no_workers-ended = Há de novo um worker em execução
alert-activity_lag = A atividade tem { $count } min de atraso
alert-activity_lag-advice = Os históricos estão atrasados, mas nada se perde. Veja se o Kafka responde e que partição está em espera.
alert-activity_lag-ended = A atividade recuperou o atraso
alert-no_active_lead_spike = Número invulgar de registos sem lead ativo nesta hora: { $count }
alert-no_active_lead_spike-advice = Procure leads expirados ou sem investidor e empresas com a atividade desligada e depois faça a releitura desse período.
alert-no_active_lead_spike-ended = Os registos voltaram a encontrar os seus leads como de costume
alert-dead_letters =
    { $count ->
        [one] { $count } registo falhado em aberto
       *[other] { $count } registos falhados em aberto
    }
alert-dead_letters-advice = Resolva a causa e reprocesse-os, ou descarte-os indicando o motivo.
alert-dead_letters-ended = Já não há registos falhados em aberto
alert-outbox_old =
    { $count ->
        [one] Há eventos à espera de { $count } destino há mais de 15 minutos
       *[other] Há eventos à espera de { $count } destinos há mais de 15 minutos
    }
alert-outbox_old-advice = A Caixa de saída mostra qual está a falhar ou em pausa. Os eventos seguem automaticamente quando ele responder.
alert-outbox_old-ended = Já não há eventos com espera prolongada
alert-scan_missed = A recolha diária de vendas falhou ou está atrasada
alert-scan_missed-advice = A página da campanha indica a causa. O dia é relido a cada 10 minutos, por isso nenhum se perde.
alert-scan_missed-ended = A recolha diária de vendas voltou a funcionar
alert-scan_empty = O último dia de vendas veio vazio
alert-scan_empty-advice = Pergunte se o dia foi carregado e verifique a regra das vendas online. Depois escolha «Recolher agora».
alert-scan_empty-ended = A recolha voltou a encontrar vendas
alert-run_late =
    { $count ->
        [one] { $count } envio está atrasado ou expirou
       *[other] { $count } envios estão atrasados ou expiraram
    }
alert-run_late-advice = A página do envio diz o que falta. Um administrador pode autorizar ou anular um envio expirado.
alert-run_late-ended = Já não há envios atrasados
alert-run_held =
    { $count ->
        [one] { $count } envio está retido
       *[other] { $count } envios estão retidos
    }
alert-run_held-advice = Nada é enviado até alguém ler o motivo e autorizar ou anular o envio.
alert-run_held-ended = Já não há envios retidos
alert-gateway_down = O gateway de SMS está em baixo
alert-gateway_down-advice = Se outro gateway estiver a funcionar, envia no lugar deste. Caso contrário, os envios esperam e continuam automaticamente. Confirme o endereço, a palavra-passe e os limites com o fornecedor.
alert-gateway_down-ended = O gateway de SMS voltou a responder
alert-gateway_rejecting = A maioria das mensagens falha no gateway de SMS
alert-gateway_rejecting-advice = Confirme a palavra-passe, o remetente e o saldo com o fornecedor. Depois veja se algum envio tem mensagens falhadas para reenviar.
alert-gateway_rejecting-ended = O gateway de SMS voltou a aceitar mensagens
alert-no_gateway = Não há gateway de SMS configurado
alert-no_gateway-advice = As campanhas esperam até que um administrador adicione um em Ligações.
alert-no_gateway-ended = Já não há campanhas sem gateway de SMS
alert-source_failing = A base de dados de vendas ou o OCS não responde
alert-source_failing-advice = As recolhas e os lembretes esperam e continuam automaticamente. Faça o teste em Ligações.
alert-source_failing-ended = A base de dados de vendas e o OCS voltaram a responder
alert-destination_failing =
    { $count ->
        [one] { $count } destino está a falhar
       *[other] { $count } destinos estão a falhar
    }
alert-destination_failing-advice = Resolva a falha e depois escolha «Tentar agora» na Caixa de saída. O que o destino recusou está nos registos falhados.
alert-destination_failing-ended = Já não há destinos a falhar
alert-kafka_failing = O Kafka não responde
alert-kafka_failing-advice = Os históricos não recebem nova atividade, mas nada se perde. Peça ao operador que verifique os brokers.
alert-kafka_failing-ended = O Kafka voltou a responder
alert-mail_failing = Não é possível enviar e-mails
alert-mail_failing-advice = As notificações e os alertas não chegam ao e-mail de ninguém. Peça ao operador que execute «leadline doctor».
alert-mail_failing-ended = Os e-mails voltaram a ser enviados
alert-database_unwritable = A base de dados não aceita alterações
alert-database_unwritable-advice = Está em baixo, cheia ou em modo só de leitura. Nada é guardado nem enviado até recuperar; depois, o trabalho continua automaticamente.
alert-database_unwritable-ended = A base de dados voltou a aceitar alterações
alert-database_moved = A base de dados foi transferida ou recuou no tempo
alert-database_moved-advice = Pode não ter registo dos últimos envios, por isso nada é enviado até um administrador indicar na Visão geral o que aconteceu.
alert-database_moved-ended = Um administrador indicou o que aconteceu à base de dados
alert-ended = Este alerta terminou.
database-event-restored = Foi restaurada de uma cópia de segurança
database-event-moved = Foi transferida, sem perder nada
database-question-restored = As campanhas e a caixa de saída ficam em pausa, e as mensagens que possam ter saído depois da cópia de segurança passam a incertas. As exclusões, os apagamentos de dados e as alterações a utilizadores posteriores à cópia perderam-se: volte a registá-los antes de retomar.
database-question-moved = O envio continua de imediato. Se afinal for uma cópia mais antiga, as pessoas recebem mensagens duas vezes, mesmo depois de um STOP.
done-database-restored = As campanhas e a caixa de saída estão em pausa. Volte a registar o que se perdeu e depois retome-as.
done-database-moved = O envio continua.

overview-nothing-failing = Até agora está tudo bem. Os passos abaixo concluem a configuração.
