## Any request

error-UNAUTHENTICATED = Inicie sessão ou envie um token da API válido.
error-FORBIDDEN = A sua função não permite isto. Se precisar, peça a um administrador.
error-NOT_FOUND = Não há nada aqui, ou pertence a outra pessoa.
error-METHOD_NOT_ALLOWED = Este endereço não aceita esse tipo de pedido.
error-INTERNAL = O Leadline falhou, e a causa está no log. Tente de novo ou avise o operador.
error-DATABASE_UNAVAILABLE = A base de dados está inacessível. Tente de novo daqui a pouco.
error-CROSS_SITE_REQUEST = Este pedido veio de outro site, por isso foi recusado.
error-SIGN_IN_FAILED = O e-mail ou a palavra-passe estão errados.
error-API_KEY_INVALID = A chave da API está em falta ou errada.
error-NOT_SANDBOX = Só se pode adiantar o relógio num ambiente de teste.
error-BODY_TOO_LARGE = O pedido é demasiado grande.
error-REQUEST_UNREADABLE = O pedido está mal formado ou chegou incompleto.
error-NOT_JSON = O corpo não é JSON válido: { $detail }.
error-BODY_MISSING = O pedido não tem corpo. Envie o objeto completo, porque substitui o que está guardado.
error-OPTION_UNKNOWN =
    { $choices ->
        [none] Esta chamada não aceita opções.
       *[other] Essa opção não existe. Esta chamada aceita: { $choices }.
    }
error-OPTION_EMPTY = Esta opção precisa de um valor, como =true.
error-FIELD_MISSPELT = Esse campo não existe. Queria dizer { $meant }?
error-ALREADY_DONE = Isto já foi feito.
error-STALE = Alguém alterou isto desde que o abriu. Volte a lê-lo primeiro.
error-CHANGED_MEANWHILE = Desde que abriu a página, alguém alterou este valor para «{ $value }». Guarde de novo para o substituir pelo seu.
error-CLEARED_MEANWHILE = Desde que abriu a página, alguém apagou este valor. Guarde de novo para ficar o seu.
error-NEWER_VALUE_SHOWN = Desde que abriu a página, alguém alterou este valor. O novo valor está à vista, e mantém-se se guardar de novo.
error-CERTIFICATE_REFUSED = O certificado do servidor não é de confiança: { $detail }.
error-DATABASE_NOT_MOVED = Alguém já indicou o que aconteceu à base de dados.
fault-reply = A resposta foi: «{ $reply }»

## Any field

error-REQUIRED = Este campo é obrigatório.
error-VALUE_INVALID = Este valor é do tipo errado.
error-CHOICE_INVALID = Escolha uma destas opções: { $choices }.
error-TOO_LONG = Use no máximo { $max } caracteres.
error-TOO_MANY = Envie no máximo { $max } de cada vez.
error-OUT_OF_RANGE = Indique um número inteiro de { $min } a { $max }.
error-TEXT_HAS_NUL = O texto contém um carácter NUL. Remova-o.
error-EMAIL_INVALID = Isto não é um endereço de e-mail.
error-PHONE_INVALID = Este número de telefone não é válido. Para outro país, comece por + e o indicativo.
error-PHONE_ROUNDED = Uma folha de cálculo arredondou este número. Formate a coluna como texto e volte a escrevê-lo.
error-PRICE_INVALID = Indique um preço como 0,05, com vírgula e até 6 casas decimais.
error-UUID_INVALID = Isto não é um UUID. Exemplo: 3f2b8c1e-7a4d-4e0b-9c55-1d2e3f4a5b6c.
error-DATE_INVALID = Indique uma data como 2026-08-05.
error-TIME_INVALID = Indique uma hora como 08:00.
error-CURSOR_INVALID = Este cursor não é desta lista. Recomece na primeira página.

## Users

error-EMAIL_TAKEN = Já existe um utilizador com este e-mail.
error-PASSWORD_TOO_SHORT = A palavra-passe deve ter pelo menos { $min } caracteres.
error-PASSWORD_WRONG = Essa não é a sua palavra-passe atual.
error-PASSWORD_LINK_INVALID = Este link já foi usado ou expirou. Peça outro a um administrador.
error-OWN_ACCOUNT = Só outro administrador pode fazer isto à sua conta.
error-USER_NOT_DISABLED = Este utilizador já está ativo.
error-OIDC_FAILED = A autenticação da sua empresa não foi concluída (no passo «{ $detail }»). Recomece ou fale com o operador.
error-OIDC_NO_ROLE = A autenticação da sua empresa não lhe dá nenhuma função no Leadline. Peça para entrar num dos respetivos grupos.
error-OIDC_ACCOUNT_TAKEN = A conta com o seu endereço está desativada ou não pode ser associada a esta autenticação. Fale com um administrador.
error-TENANT_UNKNOWN = A empresa «{ $tenant }» não existe. Adicione-a primeiro às definições.
error-USER_UNKNOWN = Nenhum utilizador ativo tem este e-mail.

## Leads

error-AGENT_UNKNOWN = Nenhum agente da sua empresa tem este e-mail.
error-AGENT_NOT_YOURSELF = Um agente pode ficar com um lead ou deixá-lo sem agente. Só um administrador o pode atribuir a outra pessoa.
error-LEAD_DUPLICATE = Este agente já tem um lead ativo para este investidor.
error-CRM_LEAD_NOT_ACTIVE = O lead expirou. Reabra-o primeiro.
error-LEAD_ALREADY_ACTIVE = O lead já está ativo.
error-LEAD_ERASED = Os dados desta pessoa foram apagados, por isso o lead não pode ser alterado.
error-LEAD_MERGED = Este lead foi unido a outro. Abra esse lead e tente de novo lá.
error-LEAD_HAS_REQUESTS = Não é possível eliminar um lead com um pedido de contacto. Una-o ao lead certo ou apague os dados da pessoa.
error-LEAD_KNOWN = Esta pessoa pode já ter um lead: veja abaixo. Para criar outro mesmo assim, prima «Guardar» outra vez.
error-LEADS_CHANGED = Correspondem mais leads do que a página mostrava: agora são { $count }. Nada foi alterado. Veja a lista e tente de novo.
error-STAGE_CHANGED = Entretanto, um colega moveu este lead para outra fase. Mova-o de novo, se ainda quiser.
error-LEAD_GONE = Este lead passou para um colega ou foi eliminado. Copie o que escreveu e encaminhe-o.
error-LOST_REASON_MISSING = Indique o motivo da perda.
error-STAGE_IN_USE = A fase «{ $name }» ainda tem leads, contando com os expirados: { $count }. Mova-os primeiro, na lista de leads.
error-STAGE_FIXED = Não é possível remover as fases «Novo», «Ganho» e «Perdido».
error-NAME_TAKEN = Este nome já está a ser usado.
error-NO_AGENT_AVAILABLE = Nenhum agente está disponível. Cada um indica a disponibilidade no seu perfil.
error-WORKING_DAY_EMPTY = O dia de trabalho tem de acabar depois de começar.
error-WEB_ADDRESS_INVALID = Indique um endereço web que comece por https:// ou http://.
error-VISITOR_NEEDS_TOKEN = Só um pedido com o token do site da empresa pode indicar o visitante.
error-SEARCH_EMPTY = Uma pesquisa precisa de uma cidade, um projeto, um preço ou um número de divisões.
error-PERIOD_INVALID = O período não pode acabar antes de começar nem ter mais de { $max } dias.
error-TIME_PASSED = Esta hora já passou.
error-TIME_TOO_FAR = Faltam mais de { $max } dias para esta data.
error-NUMBER_OPTED_OUT = Este número foi excluído, pelo que não pode receber SMS. Volta a recebê-los se responder START.
error-NUMBER_DO_NOT_CONTACT = Esta pessoa está marcada como «Não contactar», pelo que não pode receber SMS.
error-NUMBER_MISSING = Este lead não tem telefone. Acrescente um para lhe enviar SMS.
error-NUMBER_NOT_MOBILE = Este número não é de telemóvel, pelo que não pode receber SMS.
error-GATEWAY_MISSING = A sua empresa ainda não tem gateway de SMS. Um administrador pode adicionar um em Ligações.
error-DAILY_LIMIT_REACHED = Atingiu o seu limite para esse dia, que é { $max }. Escolha outro dia ou peça a um administrador que o aumente.
error-QUIET_HOURS = Ainda não foi enviada: chegaria às { $time }, fora do horário de trabalho. Escolha outra hora ou prima de novo o botão para avançar.
error-MESSAGE_NOT_WAITING = Esta mensagem já não está em espera, pelo que não pode ser cancelada.
error-REPLY_HAS_LEAD = Esta conversa já foi passada para um lead.
error-NUMBER_CHANGED = Não foi enviada: o número deste lead é agora { $number }. Recarregue a página e confirme que é o certo.
error-MESSAGE_JUST_SENT = Acabou de enviar ou agendar este mesmo texto, pelo que não foi enviado de novo.
error-INSTANT_INVALID = Indique a data e a hora com o fuso horário, como 2026-08-05T09:30:00+07:00.
error-CONTACT_NEEDS_ADMIN = Um colega também tem um lead desta pessoa, por isso só um chefe de equipa ou um administrador pode voltar a permitir o contacto.
error-MERGE_SAME_LEAD = Escolha um lead diferente deste.
error-MERGE_TWO_INVESTORS = Os dois leads têm IDs de investidor diferentes. Escolha o que quer manter.
error-MERGE_CHOICE_UNKNOWN = Nenhum dos leads tem agora este valor. Escolha de novo.
error-PERSON_NOT_NAMED = Indique um e-mail, um número ou um ID de investidor.
error-PERSON_AMBIGUOUS = Várias pessoas têm este número. Acrescente um e-mail ou indique o lead (leadId).
error-ERASURE_WAITS_FOR_FILE = Nada foi apagado, porque está a ser lido ou importado um ficheiro que pode mencionar esta pessoa. Tente de novo quando terminar.
error-ERASURE_WAITS_FOR_MESSAGE = Nada foi apagado, porque um SMS para esta pessoa está neste momento no gateway. Tente de novo daqui a pouco.
error-FIELD_UNKNOWN = A empresa não tem nenhum campo «{ $name }».
error-FIELD_NAME_TAKEN = Já existe um campo com este nome.
error-FIELD_KIND_LOCKED = Não é possível alterar o tipo de um campo. Adicione antes outro campo.
error-NUMBER_INVALID = Isto não é um número. Escreva-o como 1500.5.
error-LEAD_EXPIRY_NOT_LATER = Escolha um dia posterior ao prazo atual do lead.

error-IMPORT_ROW_REPEATED = A linha { $line } tem a mesma pessoa.
error-IMPORT_ID_REPEATED = A linha { $line } tem o mesmo ID.
error-IMPORT_PRICE_CHANGES = «{ $title }» passa de { $before } para { $after }.
error-IMPORT_LEAD_EXISTS = Esta pessoa já tem um lead.
error-IMPORT_LEAD_OF_COLLEAGUE = Esta pessoa é cliente de { $agent }.
error-IMPORT_ROW_HIDDEN = A linha está oculta na folha de cálculo. Mostre-a e importe o ficheiro de novo.
error-IMPORT_LETTERS_LOST = Algumas letras perderam-se ou ficaram danificadas ao guardar o ficheiro. Guarde-o de novo como XLSX ou CSV UTF-8, ou escolha outra codificação.
error-IMPORT_NUMBER_UNCLEAR = «{ $value }» pode ser lido como dois números diferentes. Escreva-o sem separadores de milhares.
error-IMPORT_DATE_UNCLEAR = «{ $value }» pode começar pelo dia ou pelo mês. Indique a ordem (dateOrder).
error-IMPORT_NOT_DONE = Só é possível desfazer uma importação de leads já concluída.
error-IMPORT_MARK_UNCLEAR = A coluna «Não contactar» tem de dizer sim ou não.
error-IMPORT_ROW_IS_FOOTER = Esta linha parece um total ou uma observação: não tem número, endereço nem nome de pessoa.
error-IMPORT_NO_MATCH = Nenhum lead ativo tem este e-mail ou número.
error-IMPORT_SEVERAL_MATCHES = Vários leads têm este e-mail ou número. Associe o correto manualmente.
error-IMPORT_ALREADY_LINKED = O lead já está associado a este investidor.
error-IMPORT_LINKED_TO_OTHER = O lead está associado a outro investidor. Se for engano, altere-o manualmente.
error-IMPORT_TOO_MANY_ROWS = O ficheiro tem mais de { $max } linhas. Divida-o.

## Interest requests

error-RATE_LIMITED = Demasiados pedidos. Tente de novo daqui a { $seconds } s.
error-ORIGIN_NOT_ALLOWED = Este site não pode enviar pedidos. O operador pode incluí-lo em allowed_origins.
error-IDEMPOTENCY_KEY_INVALID = A Idempotency-Key tem de ter entre 1 e 255 caracteres. Num pedido de contacto, tem de ser um UUID aleatório.
error-IDEMPOTENCY_CONFLICT = Esta Idempotency-Key já foi usada com outros dados. Use uma chave nova para um pedido novo.
error-CONSENT_REQUIRED = Precisamos do seu consentimento para entrar em contacto consigo.
error-CONSENT_WITHDRAWN = A pessoa retirou o consentimento.
error-OPPORTUNITY_UNKNOWN = Essa oportunidade não existe.
error-OPPORTUNITY_WITHDRAWN = Esta oportunidade já não está disponível.

## Destinations and jobs

error-DESTINATION_UNREACHABLE = O destino está inacessível, ou a resposta perdeu-se.
error-DESTINATION_NOT_SET_UP = O destino não consta das definições do worker que tentou a entrega.
error-DESTINATION_TIMEOUT = O destino não respondeu a tempo.
error-DESTINATION_THROTTLED = O destino pediu uma pausa (código { $status }).
error-DESTINATION_FAILED = O destino falhou (código { $status }).
error-DESTINATION_REFUSED = O destino recusou o evento (código { $status }).
error-CRM_SIGN_IN_FAILED = O início de sessão no CRM falhou (código { $status }). Confirme o endereço, o ID de cliente e o segredo.
error-CRM_USER_MISSING = O utilizador do CRM associado ao cliente da API do Leadline foi eliminado. Atribua outro utilizador ao cliente no SuiteCRM.
error-CRM_ADDRESS_UNCHANGED = O CRM não excluiu dos envios nem removeu o endereço de e-mail. Dê ao utilizador do Leadline no CRM permissão para editar endereços.
error-JOB_LOST = O processo terminou abruptamente durante esta tarefa, talvez por falta de memória.
error-JOB_FAILED = A tarefa falhou: { $detail }
error-JOB_DISCARDED = A tarefa falhou repetidamente, e um administrador descartou-a.
error-MAIL_NOT_SENT =
    { $status ->
        [none] O servidor de e-mail está inacessível.
        [address] Não é possível usar este endereço de e-mail.
        [needs_tls] O servidor de e-mail exige STARTTLS. Acrescente ?tls=required ao fim de smtp.url.
        [no_tls] O servidor de e-mail não oferece STARTTLS. Para enviar sem encriptação, acrescente ?tls=none ao fim de smtp.url.
       *[other] O servidor de e-mail respondeu { $status }.
    }

## Kafka

error-KAFKA_NOT_CONFIGURED = O Kafka não consta das definições.
error-KAFKA_UNAVAILABLE = O Kafka não responde como devia: { $detail }.
error-REPLAY_START_UNCLEAR = Indique apenas uma das opções: data e hora, ou offset.
error-REPLAY_RUNNING = Há outra releitura em curso. Espere que termine ou cancele-a na página Atividade.
error-REPLAY_NO_PARTITIONS = O Kafka não tem esse tópico ou partição.

## Activity and dead letters

error-CRM_ACTIVITY_INVALID_PAYLOAD = O registo não cumpre o contrato do portal.
error-ACTIVITY_NOT_JSON = O registo não é um objeto JSON: { $detail }.
error-ACTIVITY_TOPIC_UNKNOWN = { $topic } não é um dos tópicos de atividade.
error-ACTIVITY_FIELD_MISSING = Falta o campo { $field }.
error-ACTIVITY_FIELD_INVALID =
    O campo { $field } tem de ser { $expected ->
        [object] um objeto
        [uuid] um UUID
        [number] um número
        [integer] um número inteiro
        [integers] uma lista de números inteiros
        [time] uma data e hora com desvio UTC
       *[text] texto
    }, mas é { $value }.
error-ACTIVITY_DURATION_NEGATIVE = O campo { $field } não pode ser negativo, mas é { $value }.
error-ACTIVITY_FIELD_TOO_LONG = O campo { $field } tem mais de { $max } caracteres ou elementos.
error-ACTIVITY_FILTER_EMPTY = O campo { $field } não indica cidade, promotor, projeto, preço nem divisões.
error-ACTIVITY_ACTION_NUMERIC = O campo { $field } tem o número { $value } em vez de um nome.
error-DEAD_LETTER_NOT_OPEN = Alguém já tratou deste registo falhado.
error-DEAD_LETTER_SELECTION_EMPTY = Escolha os registos falhados a reprocessar.
error-CORRECTION_NOT_ACTIVITY = Só é possível corrigir a atividade no portal.
error-CORRECTION_OUTSIDE_TENANT = Este UserId não tem nenhum lead ativo na sua empresa.
error-CORRECTION_ACTION_UNKNOWN = O portal não tem esse ActionType, por isso este registo não chegaria a nenhum histórico. Verifique como está escrito.

## Campaigns

error-CAM2_TYPE_NOT_FROM_EVENT = Uma campanha para compradores online tem de ser do tipo FROM_EVENT.
error-CAM2_CHAIN_COUNT = Uma campanha para compradores online tem exatamente uma sequência de mensagens, e não { $count }.
error-CAM2_ACTION_COUNT = A sequência tem de ter exatamente três mensagens, e não { $count }.
error-CAM2_DAY_MISSING = Falta a mensagem { $day }.
error-CAM2_DAY_DUPLICATED = Já existe uma mensagem { $day }.
error-CAM2_DAY_UNKNOWN = O dia tem de ser D0, D3 ou D5, e não «{ $day }».
error-CAM2_ACTION_NOT_SMS = Todas as mensagens desta campanha têm de ser SMS.
error-SMS_CONTENT_INVALID =
    { $problem ->
        [control] Remova o carácter invisível { $character }.
        [variable] A variável «{ $name }» não existe.
        [unclosed] Falta fechar uma variável com { "}}" }.
        [braces] Uma variável precisa de duas chavetas de cada lado: { "{{" }{ $name }{ "}}" }.
        [length] A mensagem ocupa { $parts } partes, e o máximo é { $max }.
       *[blank] Escreva a mensagem.
    }
error-CAM2_AB_TESTING_NOT_ALLOWED = Uma campanha para compradores online não pode ter teste A/B nem repartição do público.
error-ONLINE_PURCHASE_DAY_NOT_ALLOWED = Só as campanhas para compradores online têm dias.
error-CAM2_TEMPLATE_LOCKED = Esta campanha já tem compradores, por isso só o nome pode mudar. Para usar outras mensagens, substitua-a na página da campanha.
error-ONE_TIME_SHAPE = Uma campanha pontual tem exatamente um SMS e nenhum teste A/B.
error-ONE_TIME_LIST_MISSING = Carregue primeiro a lista e espere que seja lida.
error-CAMPAIGN_TYPE_LOCKED = Esta campanha não pode mudar de tipo. Crie uma nova.
error-CAMPAIGN_REPLACED = Esta campanha já foi substituída por outra.
error-TEST_NUMBERS_MISSING = O teste não foi enviado: não há números de teste, ou estão todos excluídos. Um administrador pode adicionar um nas definições.
error-SEND_WINDOW_EMPTY = O horário não pode começar e acabar à mesma hora.
error-SEND_AT_PASSED = A data de envio já passou. Escolha uma posterior, ou deixe em branco para enviar logo após a aprovação.
error-CAMPAIGN_STARTED = A campanha já começou, por isso não é possível retirar a aprovação. Ponha-a em pausa ou pare-a.
error-CAMPAIGN_WRONG_STATE =
    Não é possível fazer isto porque a campanha { $status ->
        [DRAFT] é um rascunho
        [PENDING_APPROVAL] aguarda aprovação
        [RUNNING] está em curso
        [PAUSED] está em pausa
        [STOPPED] está parada
       *[COMPLETED] está concluída
    }.
error-REVISION_OUTDATED = A campanha mudou desde que a leu. Leia primeiro a versão { $revision }.
error-SELF_APPROVAL = É precisa outra pessoa: não pode aprovar o seu próprio trabalho.

## Files and cohorts

error-BUSINESS_DATE_IN_FUTURE = Este dia ainda não chegou.
error-PREVIEW_UNUSABLE = Esta pré-visualização já foi usada ou tem mais de um dia. Carregue o ficheiro de novo.
error-FILE_EMPTY = O ficheiro está vazio.
error-FILE_TOO_LARGE = O ficheiro tem mais de { $megabytes } MB, tal como está ou depois de descomprimido. Divida-o.
error-FILE_ROW_TOO_LARGE = A linha { $line } tem mais de { $megabytes } MB. É o ficheiro certo, e as aspas estão fechadas?
error-FILE_CELL_TOO_LONG = Uma célula da linha { $line } tem mais de { $max } caracteres.
error-FILE_TOO_WIDE = A linha { $line } tem um valor para lá da coluna { $max }. Elimine as colunas desnecessárias.
error-UPLOAD_QUOTA_USED = A sua empresa carregou { $gigabytes } GB no espaço de um dia. Cada ficheiro fica guardado um dia, por isso tente mais tarde.
error-FILE_UNREADABLE = O ficheiro está danificado: { $detail }.
error-FILE_FORMAT_UNSUPPORTED = Não é possível ler este tipo de ficheiro. Guarde-o como CSV, XLSX, XLS ou ODS, sem palavra-passe.
error-FILE_QUOTE_UNCLOSED = Há aspas por fechar na linha { $line }, o que ocultaria as linhas seguintes.
error-FILE_SHEETS_DIFFER = As folhas «{ $first }» e «{ $second }» têm cabeçalhos diferentes. Dê-lhes os mesmos cabeçalhos ou remova a que não deve ser lida.
error-FILE_COLUMN_MISSING = O ficheiro não tem nenhuma coluna com o título { $column }. Na pré-visualização, pode escolher a coluna que contém estes dados.
error-FILE_COLUMN_REPEATED = O ficheiro tem duas colunas com o título { $column }. Remova uma ou mude-lhe o nome.
error-FILE_COLUMNS_COMPETE = As colunas «{ $first }» e «{ $second }» seriam usadas para o mesmo fim. Escolha uma na pré-visualização ou remova a outra do ficheiro.
error-FILE_IS_WEB_PAGE = Este ficheiro é uma página web (HTML) ou XML, seja qual for o seu nome. Abra-o num programa de folhas de cálculo e guarde-o como XLSX ou CSV.
error-FILE_WORKBOOK_TOO_LARGE = Um ficheiro XLS ou ODS pode ter até { $max } células e { $megabytes } MB. Guarde este como XLSX ou CSV.
error-SALES_NUMBERS_ROUNDED = Uma folha de cálculo arredondou os números de telefone: a linha { $line } tem { $value }. Exporte de novo com a coluna formatada como texto.
error-SALES_DATE_ORDER_AMBIGUOUS = As datas podem começar pelo dia ou pelo mês, e cada leitura dá compradores diferentes. Indique a ordem (dateOrder).
error-SALES_DATES_UNREADABLE = Não foi possível ler nenhuma data. Escreva-as como { $date } 14:30.
error-SALES_NO_ROWS_ON_DATE = O ficheiro não tem vendas online em { $date }. Confirme o dia que indicou.
error-SALES_NO_VALID_NUMBERS = Nenhuma venda de { $date } tem um número móvel do seu país.

error-SALES_NOT_CONFIGURED = Esta campanha não tem base de dados de vendas para ler.
error-SALES_RULE_MISSING = O operador não indicou que vendas são online (sales.online_rule), por isso nenhuma é lida.
error-SALES_RULE_COLUMNS_MISSING = Não é possível distinguir as vendas online das outras, porque o ficheiro não tem: { $columns }. Exporte-o com essas colunas.
error-SALES_SOURCE_FAILED = Não é possível ler a base de dados de vendas: { $detail }.
error-SALES_DAY_EMPTY = A base de dados de vendas não tinha vendas online com número válido em { $date }.

## Runs

error-RUN_WRONG_STATE = O envio não está à espera de uma decisão.
error-LIST_SUPERSEDED = Foi carregada uma lista mais recente enquanto esta era lida, e fica no lugar dela.
error-RUN_OVER_CEILING = { $count } destinatários ultrapassam o limite aprovado de { $ceiling } por dia. Outra pessoa tem de autorizar ou anular o envio.
error-RUN_REPEATED = Quase todos estes compradores estiveram numa coorte dos últimos 30 dias, por isso pode ser o mesmo ficheiro com outra data. Se autorizar o envio, voltam a receber o SMS.
error-COHORT_CANCELLED = Alguém cancelou a coorte.
error-COHORT_HAS_NOTHING_UNSENT = Esta coorte já não tem nada por enviar.
error-RUN_RESTORED = A base de dados foi restaurada de uma cópia de segurança, e este envio pode ter sido feito depois dessa cópia. Confirme no gateway antes de o autorizar.
error-RUN_CATCH_UP = Este dia ficou por ler e foi lido com atraso. Autorize o envio, se a mensagem ainda fizer sentido, ou anule-o.
error-RUN_MOSTLY_UNKNOWN = O OCS conhece menos de 1 em cada 10 destes números, por isso o formato deve estar errado. Verifique-o antes de autorizar o envio.
error-RUN_TOO_LATE =
    { $hours ->
        [one] O envio tem mais de { $hours } hora de atraso. Um administrador ainda o pode autorizar.
       *[other] O envio tem mais de { $hours } horas de atraso. Um administrador ainda o pode autorizar.
    }
error-RUN_DROPPED = Alguém anulou o envio.
error-RUN_CAMPAIGN_STOPPED = A campanha foi parada.
error-OCS_NOT_CONFIGURED = Não há serviço OCS configurado, por isso não se sabe quem iniciou sessão. O envio fica em espera.
error-OCS_UNAVAILABLE =
    { $status ->
        [none] O OCS está inacessível.
       *[other] O OCS respondeu com o código { $status }.
    } Nada é enviado até que responda.
error-OCS_TIMEOUT = O OCS não respondeu a tempo.
error-OCS_SOURCE_UNAVAILABLE = Não é possível ler o relatório de assinantes.
error-OCS_REPLY_INCOMPLETE = O OCS não respondeu para todos os números. Nada é enviado até que o faça.
error-SMS_NOT_CONFIGURED = Não há gateway de SMS configurado. O envio fica em espera.
error-SMS_GATEWAY_UNAVAILABLE = O gateway de SMS está em baixo ou pede para abrandar. O envio continuará automaticamente.
error-SMS_GATEWAY_PUTS_OFF = O gateway de SMS está em baixo ou pede para abrandar (código { $status }). O envio continuará automaticamente.
error-SMS_GATEWAY_REFUSING =
    { $status ->
        [certificate] O certificado do gateway de SMS não é de confiança.
        [none] O gateway de SMS recusa todas as mensagens.
       *[other] O gateway de SMS recusa todas as mensagens (código { $status }).
    } O envio fica em espera e continua assim que o gateway aceitar uma mensagem.
error-SMS_GATEWAY_UNCLEAR =
    { $status ->
        [none] As respostas do gateway de SMS estão a perder-se.
       *[other] O gateway de SMS não dá uma resposta clara (código { $status }).
    } O envio fica em espera e, de vez em quando, tenta-se enviar uma mensagem.
error-SMS_GATEWAY_HALTED =
    { $status ->
        [none] 100 mensagens seguidas ficaram sem resposta do gateway de SMS.
       *[other] 100 mensagens seguidas ficaram sem resposta clara do gateway de SMS (código { $status }).
    } Não há mais tentativas até alguém escolher «Tentar agora» num envio.
error-SMS_BIND_REFUSED = O SMSC recusou a ligação (bind) com o código { $status }. Verifique o system id e a palavra-passe.
error-SIGNATURE_INVALID = A assinatura está em falta, está errada ou tem mais de 5 minutos.

error-CUSTOMER_EVENT_INVALID = O registo não é um evento de cliente válido.
error-JOURNEY_LOCKED = Já entraram pessoas nesta jornada, e terminam-na tal como é, por isso só o nome pode mudar. Para o resto, substitua-a.
error-JOURNEY_NEEDS_OCS = Não há serviço OCS configurado, por isso não se pode verificar a sessão.
error-JOURNEY_TAKES_NO_FILE = Os destinatários não vêm de um ficheiro ou lista destes.
error-JOURNEY_OVER_CEILING = Excedem o limite aprovado de { $ceiling } por dia. Uma segunda pessoa tem de os autorizar ou anular.
error-JOURNEY_CATCHING_UP = O seu dia de vendas foi lido com atraso. Autorize se as mensagens ainda fizerem sentido.
error-JOURNEY_TOO_LATE = A jornada entrou em pausa, porque há passos com mais de { $hours } h de atraso. Retome-a para os enviar mesmo assim, ou pare-a.
error-JOURNEY_MOSTLY_UNKNOWN = A jornada entrou em pausa, porque o OCS conhece menos de 1 em 10 dos números. Verifique o formato antes de a retomar.
error-HOLD_DECIDED = Alguém já decidiu sobre estas pessoas.
error-HOLDOUT_NEEDS_GOAL = Um grupo de controlo precisa de um objetivo para ser medido.
error-GOAL_IS_TRIGGER = O objetivo é o próprio gatilho, por isso todos o atingiriam ao entrar.
error-GOAL_NEEDS_LINK = Nenhum passo tem uma ligação com contagem. Tem de começar por https:// ou http://.
error-WAITS_OUT_OF_ORDER = Tem de ser depois das { $hours } h de um passo anterior. Cada espera conta desde a entrada.
error-STEP_UNREACHABLE =
    { $why ->
        [reply] Ninguém chega a este passo: a resposta de um lead termina a jornada.
        [link] Ninguém chega a este passo: nenhum anterior tem ligação com contagem.
        [first] Ninguém chega a este passo: ainda não há a que responder.
       *[goal] Ninguém chega a este passo: a condição é o objetivo, que termina a jornada.
    }
error-TASK_NEEDS_LEAD = Só uma jornada que começa com um pedido, um sinal ou uma fase tem um agente a quem dar a tarefa.
error-TASK_CANNOT_ASK_OCS = Só um SMS pode depender da sessão.
error-LINKS_NEED_PUBLIC_URL = Não se podem contar cliques até o operador definir public_url.
error-LINK_NOT_TRACKABLE = Não é possível rastrear «{ $link }»: tem de ser um endereço completo, começado por https:// e sem variáveis.
error-VARIABLE_NAME_INVALID = «{ $name }» não serve de nome de variável: não pode ter chavetas nem barra, nem começar por #.
error-LANGUAGE_INVALID = Indique o idioma por um código, como lo, pt ou pt-BR.
error-LIST_COLUMN_MISSING = A jornada usa «{ $name }», e a lista foi lida sem essa coluna. Carregue a lista de novo e escolha a coluna, ou retire-a da jornada.
error-SAVED_LIST_EMPTY = Neste momento não há ninguém nesta lista.
error-SEND_DAYS_EMPTY = Escolha pelo menos um dia.

error-SETTING_UNKNOWN = «{ $name }» não é uma definição deste tipo. Existem: { $choices }.
error-HOST_INVALID = Indique só o nome ou o IP do servidor, sem esquema nem porta.
error-ADDRESS_INVALID = Indique o endereço completo, a começar por { $scheme }://. Numa palavra-passe, escreva # como %23, / como %2F e ? como %3F.
error-ADDRESS_NEEDS_PASSWORD = O endereço precisa de utilizador e palavra-passe: { $scheme }://user:password@host.
error-ADDRESS_OPTION_REFUSED = Tire a opção «{ $option }» do endereço. Só sslmode e ssl-mode são permitidas.
error-ADDRESS_NOT_ALLOWED = Este endereço está numa rede privada. O operador pode incluí-la em allowed_networks.
error-ADDRESS_UNREACHABLE = Não foi possível alcançá-lo ({ $detail }). Verifique o endereço e se está a funcionar.
error-ASCII_ONLY = Use no máximo { $max } letras sem acento, dígitos ou sinais.
error-ENTRY_INVALID = Não foi possível ler a linha «{ $entry }». Escreva NOME = VALOR, e cada nome uma só vez.
error-SECRET_INVALID = Depois de whsec_, o segredo deve estar em Base64.
error-SECRET_NEEDED_AGAIN = O endereço mudou; introduza o segredo de novo.
error-CONNECTION_EXISTS = A sua empresa já tem uma ligação deste tipo. Altere essa.
error-CONNECTION_IN_SETTINGS = Esta ligação vem do ficheiro de definições, e só o operador a pode alterar lá.
error-CONNECTION_KIND_LOCKED = O tipo de uma ligação não muda. Adicione outra.
error-CONNECTION_WRONG_KIND = Uma ligação deste tipo não faz isso.
error-CONNECTION_OFF = A ligação está desativada. Ative-a primeiro.
error-CONNECTION_NEEDS_COUNTRY = O operador tem primeiro de definir o país da empresa, para que os números possam ser lidos.
error-CONNECTION_NEEDS_PUBLIC_URL = A Twilio não consegue comunicar os resultados enquanto o operador não definir public_url.
error-SIGN_IN_REFUSED = O início de sessão foi recusado ({ $status }). Verifique o utilizador e o segredo.
error-REPLY_UNEXPECTED = Responde, mas não como esperado ({ $status }). Verifique o endereço e o caminho.
error-TEST_NOT_ANSWERED = Nenhum worker executou o teste. A visão geral mostra se os workers estão em execução.
error-REPLAY_TOO_LARGE = Esse período tem mais de { $max }. Reenvie em partes menores.
error-SMS_WAITS_FOR_OWN_GATEWAY = Algumas mensagens podem ter chegado a um gateway que agora está a falhar. Esperam por ele, para que ninguém as receba duas vezes.
error-BROKER_REFUSED = O broker recusou: { $detail }
error-EVENT_UNROUTABLE = Nenhuma fila está associada ao exchange { $exchange } para este tipo de evento. Associe uma, ou tire o tipo da ligação.
error-DEAD_LETTER_NOT_DISCARDED = Só é possível recuperar um registo falhado que tenha sido descartado. Recarregue a página.
error-DEAD_LETTER_FINAL = Este registo não pode ser recuperado, porque a sua tarefa foi abandonada com ele.
error-COUNTRY_INVALID = Indique as duas letras do país, como PT.
error-ZONE_NEEDED = Este país tem vários fusos horários. Escolha o seu.
error-PART_NEEDED = Escolha leads, campanhas ou ambos.
error-CAMPAIGNS_AT_WORK = Pare primeiro as campanhas em curso e em pausa.
error-COMPANY_IN_SETTINGS = O nome, o país e o fuso desta empresa vêm do ficheiro de definições e só mudam lá.
error-SETUP_LINK_INVALID = Este link já foi usado ou é antigo. Se o Leadline ainda não foi configurado, reinicie-o para obter outro.
error-TOKEN_EXPIRED = Este token expirou. Crie outro no seu perfil.
error-SCOPE_MISSING = Esta chamada exige um token com um destes âmbitos: { $scopes }.
error-CODE_WRONG = Código errado ou já usado. Introduza o próximo da aplicação e verifique o relógio do telemóvel.
error-TWO_STEP_CHANGED = O início de sessão em dois passos foi entretanto alterado. Veja como está agora.

error-TLS_NOT_SPOKEN = O servidor não respondeu em TLS. Confirme a porta, ou use-o sem TLS se confia nessa rede.
error-START_AFTER_END = O início tem de estar no passado e antes do fim.
