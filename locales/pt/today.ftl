## Today

today-count =
    { $count ->
        [0] Ninguém está à espera
        [one] { $count } cliente a quem ligar
       *[other] { $count } clientes a quem ligar
    }
today-overdue =
    { $count ->
        [0] { $count } tarefas em atraso
        [one] { $count } tarefa em atraso
       *[other] { $count } tarefas em atraso
    }
today-empty = De momento, não há a quem ligar
today-empty-next = Um cliente aparece aqui quando faz um pedido, regressa ou mostra interesse por um imóvel, e quando chega o prazo de uma tarefa.
today-without-next-step = Ver quem não tem próximo passo
action-call = Ligar
summary-wants = Procura
latest-viewed = Viu { $title }
latest-searched = Pesquisou
latest-asked = Enviou um pedido

## Why to call. The client is the subject, and may be of any gender.

reason-NEW_REQUEST = Pediu contacto sobre { $title } ({ $when })
reason-REPLY = Respondeu ({ $when })
reason-with-message = { $reason }: «{ $message }»
# $when is such as "today at 09:00".
reason-TASK_DUE = { $title } (prazo: { $when })
reason-PRICE_DROP = Viu { $title }, cujo preço baixou de { $before } para { $price }
reason-FAVORITE = Adicionou { $title } aos favoritos
reason-REPEAT_VIEW =
    { $count ->
        [2] Viu { $title } duas vezes { $since }
        [3] Viu { $title } três vezes { $since }
        [one] Viu { $title } uma vez { $since }
       *[other] Viu { $title } { $count } vezes { $since }
    }
reason-RETURNED =
    { $count ->
        [one] Voltou após um dia sem atividade
       *[other] Voltou após { $count } dias sem atividade
    }
reason-MANY_VIEWS =
    { $count ->
        [one] Viu { $count } imóvel { $since }
       *[other] Viu { $count } imóveis { $since }
    }
reason-MANY_VISITS =
    { $count ->
        [one] Visitou o site { $count } vez { $since }
       *[other] Visitou o site { $count } vezes { $since }
    }
reason-NEW_MATCH = Novidade que corresponde ao que procura: { $title }
# It stands for $title above.
reason-unknown-listing = um imóvel
since-today = hoje
since-yesterday = desde ontem
since-weekday-1 = desde segunda-feira
since-weekday-2 = desde terça-feira
since-weekday-3 = desde quarta-feira
since-weekday-4 = desde quinta-feira
since-weekday-5 = desde sexta-feira
since-weekday-6 = desde sábado
since-weekday-7 = desde domingo
since-date = desde { $date }

## The morning digest

digest-title =
    { $count ->
        [one] Hoje: { $count } cliente a quem ligar
       *[other] Hoje: { $count } clientes a quem ligar
    }
digest-end =
    A sua lista completa: { $link }
    Pode desativar este e-mail no seu perfil.

## Logging a contact

contact-log = Registar contacto
contact-outcome = Resultado
contact-outcome-reached = Respondeu
contact-outcome-no_answer = Sem resposta
contact-note = O que foi dito
contact-channel = Meio
channel-call = Chamada
channel-whatsapp = WhatsApp
channel-sms = SMS
channel-email = E-mail
channel-meeting = Reunião
contact-no-follow-up = Não agendar
contact-completes = Isto conclui «{ $title }»
contact-save = Guardar o resultado
done-contact-logged = Contacto registado.

## Tasks

task-next-step = Próximo passo
task-follow-up = Voltar a contactar
task-title = O que fazer
task-title-hint = Enviar as plantas
task-due = Prazo
task-reminder = Lembrete
task-remind-0 = À hora marcada
task-remind-15 = 15 minutos antes
task-remind-60 = Uma hora antes
task-remind-1440 = Um dia antes
task-plan = Agendar
task-complete = Concluir
task-complete-named = Marcar como concluída: { $title }
later-in_two_hours = Daqui a 2 horas
later-tomorrow = Amanhã
later-in_three_days = Daqui a 3 dias
later-in_a_week = Daqui a uma semana
later-in_a_month = Daqui a um mês
snooze = Adiar
snooze-hint = O lead sai de «Hoje» e volta nessa altura. Se houver novidades, volta mais cedo.
done-task-planned = Próximo passo agendado.
done-task-done = Tarefa concluída.
done-task-deleted = Tarefa eliminada.
done-snoozed = Lead adiado.

## Stages and the board

stage-new = Novo
stage-contacted = Contactado
stage-viewing = Visita
stage-offer = Proposta
stage-won = Ganho
stage-lost = Perdido
stage-change = Mudar de fase
stage-move = Mover o lead
stage-lost-reason = Motivo da perda
stage-lost-reason-hint = Comprou noutra agência
stage-lost-because = Perdido: { $reason }
done-stage-changed = Fase alterada.
board-hint = Arraste um cartão para outra fase ou, no nome do cartão, prima Shift com a seta para a esquerda ou para a direita.
board-move = Mover…
board-all = Mostrar todos ({ $count })

## The team's report

team-new-leads = Novos leads
team-not-contacted = Por contactar
team-first-contact = Tempo até ao primeiro contacto
team-contacts = Contactos
team-overdue = Tarefas em atraso
team-cold = Leads frios
team-funnel = Em que fase estão os novos leads
team-by-agent = Por agente
team-funnel-by-agent = Funil por agente
team-funnel-by-source = Funil por origem
team-no-source = Sem origem
team-more-sources = As origens com menos leads estão no ficheiro CSV.
team-unassigned = Leads sem agente
team-method =
    { $count ->
        [one] Um lead fica frio após um dia sem contacto e sem próximo passo.
       *[other] Um lead fica frio após { $count } dias sem contacto e sem próximo passo.
    } Os leads frios e as tarefas em atraso são os deste momento. O tempo até ao primeiro contacto é uma média.

## Settings

settings-general = Geral
lead-settings = Sinais e limites
lead-settings-signals = O que põe um lead em «Hoje»
lead-settings-routing = Escolher quem recebe os pedidos de cada oportunidade
signal-NEW_REQUEST = Novo pedido
signal-NEW_REQUEST-hint = Um pedido de contacto aguarda resposta.
signal-REPLY = Resposta
signal-REPLY-hint = O cliente enviou um SMS e aguarda resposta.
signal-TASK_DUE = Tarefa a fazer
signal-TASK_DUE-hint = Chegou a hora de uma tarefa, de voltar a contactar ou de retomar um lead adiado.
signal-PRICE_DROP = Descida de preço
signal-PRICE_DROP-hint = Um imóvel que o cliente viu ou adicionou aos favoritos ficou mais barato.
signal-FAVORITE = Novo favorito
signal-FAVORITE-hint = O cliente adicionou um imóvel aos favoritos.
signal-REPEAT_VIEW = Visualização repetida
signal-REPEAT_VIEW-hint = O cliente vê várias vezes o mesmo imóvel.
signal-RETURNED = Regresso
signal-RETURNED-hint = O cliente voltou após algum tempo sem atividade.
signal-MANY_VIEWS = Muitas visualizações
signal-MANY_VIEWS-hint = O cliente vê muitos imóveis.
signal-MANY_VISITS = Muitas visitas ao site
signal-MANY_VISITS-hint = O cliente visita o site com frequência.
signal-NEW_MATCH = Novo imóvel compatível
signal-NEW_MATCH-hint = Um novo imóvel corresponde ao que o cliente procura.
lead-setting-signalsOff = Sinais desligados
lead-setting-priceDropPercent = Descida mínima, em percentagem
lead-setting-repeatViews = Visualizações do mesmo imóvel
lead-setting-repeatViewDays = Período das visualizações, em dias
lead-setting-quietDays = Dias sem atividade
lead-setting-listingsInADay = Imóveis em 24 horas
lead-setting-listingsInAWeek = Ou imóveis em 7 dias
lead-setting-visits = Visitas ao site
lead-setting-visitDays = Período das visitas, em dias
lead-setting-signalDays = Dias que um sinal fica em «Hoje»
lead-setting-answerMinutes = Minutos para responder a um pedido
lead-setting-answerMinutes-hint = Depois disso, o lead passa para o agente seguinte e, por fim, para um administrador. Só conta o horário de trabalho. Em branco, não há limite.
lead-setting-dayStartsAt = Hora de início do dia de trabalho
lead-setting-dayEndsAt = Hora de fim do dia de trabalho
lead-setting-coldAfterDays = Dias sem contacto até um lead ficar frio
lead-setting-messagesPerDay = Mensagens que cada pessoa pode enviar por dia
lead-setting-helpAnswer = Resposta a HELP
lead-setting-helpAnswer-hint = Cada número recebe-a no máximo uma vez por dia. Em branco, um texto padrão indica a empresa e como sair.
lead-setting-currency = Moeda das pesquisas dos clientes
lead-setting-currency-hint = Em branco, é a da maioria dos imóveis.
lead-setting-keepsUnmatchedActivity = Guardar a atividade do site que não corresponde a nenhum lead
lead-setting-keepsUnmatchedActivity-hint = Fica em espera 30 dias e preenche o histórico quando for associado um lead. A política de privacidade do seu site deve referi-lo. Desligar esta opção elimina o que está em espera.
stages = Fases
stages-hint = A primeira fase e as duas últimas podem mudar de nome, mas não podem ser movidas nem removidas. Só é possível remover uma fase sem leads.
stage-add = Adicionar fase
stage-remove = Remover
stage-remove-of = Remover «{ $name }»
stage-up-of = Mover «{ $name }» para cima
stage-name-of = Nome da fase «{ $name }»
routing-everyone = Os pedidos são distribuídos à vez por todos os agentes
routing-agents = Os pedidos vão para { $names }
routing-hint = Se não marcar ninguém, ou se nenhum dos marcados estiver disponível, são distribuídos à vez por todos os agentes.

lead-never-contacted = Nunca
