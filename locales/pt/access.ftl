sign-in-title = Entrar no Leadline
sign-in = Entrar
sign-out = Sair
sign-in-with = Entrar com a conta de { $company }
sign-in-forgotten = Esqueceu-se da palavra-passe? Um administrador pode dar-lhe um link para escolher outra.
role-agent = Agente
role-marketer = Gestor de marketing
role-manager = Chefe de equipa
role-admin = Administrador
role-operator = Operador
demo-accounts = Ou experimente a demonstração como
demo-job-agent = Vê a quem ligar, porquê e o que propor
demo-job-marketer = Escreve e aprova campanhas de SMS
demo-job-manager = Acompanha a equipa e distribui os leads
demo-job-admin = Corrige e reprocessa registos falhados
demo-job-operator = Gere toda a instalação

## Profile

profile-role = Função
profile-tenant = Empresa
profile-language = Idioma
profile-language-browser = O do navegador
profile-zone = Fuso horário
profile-available = Receber novos pedidos de contacto
profile-available-hint = São distribuídos à vez pelos agentes disponíveis. Desmarque enquanto estiver ausente.
profile-digest = Receber um resumo matinal por e-mail
profile-digest-hint = Às { $time }, se houver alguém em «Hoje». Traz os motivos e os links, sem nomes de clientes.
profile-digest-no-mail = Começa quando o operador configurar o e-mail.
profile-zone-tenant = O da empresa ({ $zone })

## Passwords and tokens

password-current = Palavra-passe atual
password-new = Nova palavra-passe
password-change = Alterar a palavra-passe
password-signs-out = A sua sessão termina em todos os dispositivos.
password-choose = Escolha a sua palavra-passe
done-password = Palavra-passe definida. Use-a para entrar.
tokens = Tokens da API
tokens-none = Não há tokens.
token-name = Para que serve o novo token?
token-add = Criar token
token-shown-once = Copie o token agora: não volta a ser mostrado. Dentro dos seus âmbitos, tem as suas permissões.
token-revoke = Revogar
token-revoke-question = Os programas que usam este token perdem logo o acesso.
done-token-revoked = Token revogado.
api = Referência da API
api-intro = Envie um token do seu perfil como «Authorization: Bearer TOKEN».
api-body = Corpo
api-types = Tipos

## Users

users-add = Adicionar utilizador
users-leads = Leads ativos
users-roles-hint = Os agentes tratam dos seus leads e os chefes de equipa, dos de todos. Os gestores de marketing tratam das campanhas. Os administradores fazem tudo isso e gerem a empresa.
user-disabled = Desativado
user-oidc = Autenticação única
user-link =
    { $hours ->
        [one] Dê este link ao utilizador para escolher a palavra-passe. Só funciona uma vez, no prazo de { $hours } hora, e não volta a ser mostrado.
       *[other] Dê este link ao utilizador para escolher a palavra-passe. Só funciona uma vez, no prazo de { $hours } horas, e não volta a ser mostrado.
    }
user-reset = Repor a palavra-passe
user-reset-question = A palavra-passe e as sessões do utilizador deixam logo de valer, e recebe um link para lhe dar.
user-reset-tokens =
    { $count ->
        [one] Revogar também o token da API do utilizador
       *[other] Revogar também os { $count } tokens da API do utilizador
    }
user-promote = Tornar operador
user-promote-question = Um operador gere toda a instalação. A palavra-passe, as sessões e os tokens do utilizador deixam logo de valer, e recebe um link para lhe dar.
user-disable = Desativar
user-disable-question = As sessões, a palavra-passe e os tokens do utilizador deixam logo de valer.
user-enable = Ativar
user-hand-over = Transferir os leads
user-leads-heir =
    { $count ->
        [one] Quem fica com { $count } lead ativo deste utilizador?
       *[other] Quem fica com { $count } leads ativos deste utilizador?
    }
user-leads-heir-if-marketer =
    { $count ->
        [one] Se passar a gestor de marketing, quem fica com { $count } lead ativo deste utilizador?
       *[other] Se passar a gestor de marketing, quem fica com { $count } leads ativos deste utilizador?
    }
user-leads-went-to = Leads transferidos para { $person }: { $count }.
user-leads-went-unassigned =
    { $count ->
        [one] { $count } lead deste utilizador ficou sem agente.
       *[other] { $count } leads deste utilizador ficaram sem agente.
    }
user-leads-unassign = Ninguém: qualquer agente pode ficar com eles
user-leads-keep = Deixar como estão
done-user-disabled = Utilizador desativado. Leads transferidos: { $count }.

## Audit log

audit-when = Quando
audit-who = Quem
audit-what = Ação
audit-subject = Objeto
audit-show-all = Mostrar todo o registo
audit-count = Quantidade
audit-replaces = Em vez de
audit-yes = sim
audit-no = não
audit-command-line = Linha de comandos
audit-user-added = Adicionou um utilizador
audit-user-signed_in = Iniciou sessão
audit-user-preferences_changed = Alterou as suas preferências
audit-token-added = Criou um token da API
audit-token-revoked = Revogou um token da API
audit-user-changed = Alterou um utilizador
audit-user-disabled = Desativou um utilizador
audit-user-enabled = Ativou um utilizador
audit-user-password_changed = Escolheu uma palavra-passe
audit-user-password_reset = Criou um link para definir a palavra-passe
audit-database-restored = Marcou a base de dados como restaurada
audit-database-moved = Marcou a base de dados como transferida
audit-tenant-settings_applied = Aplicou as definições do operador
audit-tenant-suspended = Suspendeu a empresa
audit-lead-created = Criou um lead
audit-lead-edited = Editou um lead
audit-lead-assigned = Mudou o agente de um lead
audit-lead-linked = Mudou o investidor de um lead
audit-lead-extended = Prolongou um lead
audit-lead-expired = Deu um lead como expirado
audit-lead-reopened = Reabriu um lead
audit-lead-noted = Adicionou uma nota
audit-lead-merged = Uniu um lead a outro
audit-lead-marked_distinct = Indicou que dois leads são pessoas diferentes
audit-lead-deleted = Eliminou um lead
audit-lead-do_not_contact = Marcou um lead como «Não contactar»
audit-lead-contact_allowed = Retirou a marca «Não contactar»
audit-lead-activity_removed = Removeu a atividade de um ID de investidor anterior
audit-lead-activity_kept = Manteve a atividade de um ID de investidor anterior
audit-lead-contacted = Registou um contacto
audit-lead-stage_changed = Mudou a fase de um lead
audit-lead-snoozed = Adiou um lead
audit-lead-note_pinned = Afixou uma nota
audit-lead-note_unpinned = Desafixou uma nota
audit-lead-passed_on = Passou a outra pessoa um lead com um pedido sem resposta
audit-task-planned = Agendou uma tarefa
audit-task-done = Concluiu uma tarefa
audit-task-deleted = Eliminou uma tarefa
audit-message-written = Escreveu uma mensagem
audit-message-cancelled = Cancelou uma mensagem
audit-message-handled = Marcou uma resposta como tratada
audit-message-handed_on = Passou uma conversa para um lead
audit-message-exported = Exportou respostas
audit-saved_reply-saved = Guardou uma resposta pronta
audit-saved_reply-deleted = Eliminou uma resposta pronta
audit-stages-changed = Alterou as fases
audit-lead_settings-changed = Alterou os sinais e limites
audit-saved_filter-saved = Guardou um filtro
audit-saved_filter-deleted = Eliminou um filtro guardado
audit-listing-saved = Carregou imóveis
audit-listing-deleted = Eliminou um imóvel
audit-website_token-added = Criou um token do site
audit-website_token-revoked = Revogou um token do site
audit-opportunity-routed = Escolheu quem recebe os pedidos de uma oportunidade
audit-request-handled = Marcou um pedido como tratado
audit-lead_field-added = Adicionou um campo aos leads
audit-lead_field-changed = Alterou um campo dos leads
audit-lead_field-deleted = Eliminou um campo dos leads
audit-person-looked_up = Consultou os dados guardados sobre uma pessoa
audit-person-exported = Exportou os dados guardados sobre uma pessoa
audit-person-erased = Apagou os dados de uma pessoa
audit-leads-import_undone = Eliminou os leads de uma importação
audit-dead_letter-corrected = Corrigiu um registo falhado
audit-dead_letter-reprocessed = Reprocessou registos falhados
audit-dead_letter-discarded = Descartou um registo falhado
audit-campaign-created = Criou uma campanha
audit-campaign-edited = Editou uma campanha
audit-campaign-submitted = Pediu aprovação
audit-campaign-approved = Aprovou uma campanha
audit-campaign-rejected = Devolveu uma campanha
audit-campaign-paused = Pôs uma campanha em pausa
audit-campaign-resumed = Retomou uma campanha
audit-campaign-stopped = Parou uma campanha
audit-campaign-approval_withdrawn = Retirou a aprovação de uma campanha
audit-campaign-deleted = Eliminou um rascunho
audit-campaign-cohort_cancelled = Cancelou uma coorte
audit-campaign-cohort_uploaded = Carregou vendas ou uma lista
audit-campaign-run_released = Autorizou um envio
audit-campaign-run_dropped = Anulou um envio
audit-opt_out-added = Adicionou uma exclusão
audit-clock-advanced = Adiantou o relógio
audit-leads-exported = Exportou leads
audit-leads-uploaded = Carregou um ficheiro de leads
audit-leads-imported = Confirmou uma importação
audit-replay-started = Iniciou uma releitura
audit-replay-cancelled = Cancelou uma releitura
audit-tenant-barred = Desligou a atividade de uma empresa
audit-tenant-admitted = Ligou a atividade de uma empresa
audit-opportunity-created = Criou uma oportunidade
audit-opportunity-withdrawn = Retirou uma oportunidade
audit-request-consent_withdrawn = Registou uma retirada de consentimento
audit-request-erased = Apagou os dados de uma pessoa
audit-destination-paused = Pôs um destino em pausa
audit-destination-resumed = Retomou um destino
audit-crm-check_ordered = Pediu uma verificação do CRM
audit-crm-repair_ordered = Pediu uma reparação do CRM
audit-dead_letter-retry_cancelled = Cancelou um reprocessamento em massa
audit-opt_out-removed = Voltou a incluir um número
audit-number-looked_up = Consultou um número
audit-settings-changed = Alterou as definições
audit-campaign-scan_ordered = Pediu uma recolha
audit-campaign-tested = Enviou um teste
audit-campaign-failed_retried = Reenviou mensagens falhadas
audit-campaign-unknown_resent = Reenviou mensagens incertas
audit-campaign-unknown_counted = Deu mensagens incertas como enviadas

## Business settings

settings-price = Preço de uma parte de SMS
settings-currency = Moeda
settings-test-numbers = Números de teste
settings-list-hint = Separe com vírgulas.
settings-self-approval = Cada pessoa pode aprovar as suas campanhas
settings-opt-out-words = Respostas para deixar de receber
settings-opt-in-words = Respostas para voltar a receber
settings-footer = Rodapé de exclusão
settings-footer-hint = Vai no fim de cada mensagem e conta para as partes. Não é possível responder a um remetente com letras, por isso indique outra forma de deixar de receber.
settings-cap = Máximo de SMS por número
settings-cap-hint = No total das campanhas. Em branco, não há limite.
settings-cap-days = Período, em dias
settings-lead-lifetime = Dias até um novo lead expirar

audit-campaign-hold_released = Autorizou pessoas retidas numa jornada
audit-campaign-hold_dropped = Anulou pessoas retidas numa jornada
audit-saved_list-saved = Guardou uma lista
audit-saved_list-deleted = Eliminou uma lista guardada

forgotten-title = Esqueceu-se da palavra-passe?
forgotten-send = Enviar um link
done-link-asked = Se esse endereço tiver uma conta, um link está a caminho.
notification-invitation = Convite de { $name } para o Leadline
notification-invitation-mail = { $name } criou-lhe uma conta. Escolha aqui a palavra-passe; o link só funciona uma vez: { $link }
notification-password_forgotten = Escolha uma nova palavra-passe para o Leadline
notification-password_forgotten-mail = Se não fez este pedido, ignore-o: a palavra-passe mantém-se. Caso contrário, escolha aqui uma nova; o link só funciona uma vez: { $link }
two-step = Início de sessão em dois passos
two-step-required = A sua empresa exige-o. Configure-o para continuar.
two-step-scan = Leia com uma aplicação de autenticação no telemóvel, ou introduza nela a chave abaixo.
two-step-picture = Código QR da chave
two-step-code = Código da aplicação
two-step-code-hint = Sem o telemóvel, introduza um dos seus códigos de recuperação.
two-step-turn-on = Ativar
two-step-is-on = O início de sessão em dois passos está ativo.
two-step-is-off = Com ele, uma palavra-passe roubada não basta para abrir a sua conta.
two-step-codes-left = Códigos de recuperação não usados: { $count }.
two-step-renew-codes = Substituir os códigos de recuperação
two-step-keep-codes = Guarde estes códigos de recuperação num local seguro. Cada um permite iniciar sessão uma vez sem o telemóvel, e não voltam a ser mostrados.
two-step-codes-kept = Já os guardei
done-two-step-off = O início de sessão em dois passos foi desativado.
done-code-too-late = Demorou demasiado. Volte a iniciar sessão.
user-reset-two-step = Repor o início de sessão em dois passos
user-reset-two-step-question = Para quem perdeu o telemóvel e os códigos. As sessões terminam, e a palavra-passe passa a bastar para entrar.
sessions = Onde tem sessão iniciada
session-this = Este navegador
session-unknown-device = Navegador desconhecido
session-seen = Última utilização: { $time }
sessions-end-others = Terminar todas as outras sessões
done-sessions-ended = A sessão foi terminada nesse local.
token-scopes = O que pode fazer
token-scope-read = Ler tudo
token-scope-leads = Trabalhar com leads
token-scope-campaigns = Gerir campanhas
token-scope-activity = Enviar atividade do portal
token-scope-admin = Administrar
token-scope-metrics = Ler as métricas
token-days = Dias até expirar
token-days-hint = Nunca expira, se vazio.
token-never-used = Ainda não usado
token-expires = Válido até { $time }
audit-user-password_forgotten = Pediu um link para definir a palavra-passe
audit-user-two_step_on = Ativou o início de sessão em dois passos
audit-user-two_step_off = Desativou o início de sessão em dois passos
audit-user-recovery_codes_renewed = Substituiu os códigos de recuperação
audit-user-recovery_code_used = Usou um código de recuperação
audit-user-sessions_ended = Terminou as outras sessões

audit-audit-exported = Exportou a auditoria

users-invitation-mailed = A pessoa recebe um convite por e-mail, e é-lhe mostrado um link para lhe passar.
