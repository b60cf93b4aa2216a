## The public form

interest-phone = Telefone (opcional)
interest-message = Mensagem (opcional)
interest-consent = Autorizo { $company } a guardar estes dados e a contactar-me sobre esta oportunidade.
interest-send = Enviar
interest-no-reply = Não houve resposta. Envie de novo: o pedido não fica registado duas vezes.
interest-received = Obrigado. { $company } recebeu o seu pedido e entrará em contacto consigo.
interest-reference = A sua referência

## Opportunities

opportunities-empty = Ainda não há oportunidades
opportunities-empty-next = Cada oportunidade tem um formulário público, e os seus pedidos tornam-se leads.
opportunity-new = Nova oportunidade
opportunity-title = Título
opportunity-description = Descrição
opportunity-create = Criar
opportunity-form = Formulário público
opportunity-requests =
    { $count ->
        [0] { $count } pedidos
        [one] { $count } pedido
       *[other] { $count } pedidos
    }
opportunity-withdraw = Retirar
opportunity-withdraw-question = O formulário fecha de vez. Os pedidos já recebidos mantêm-se.
opportunity-withdraw-answer = Retirar de vez
opportunity-withdrawn = Retirada em { $time }
done-opportunity-created = A oportunidade está aberta. Partilhe o link do formulário público.
done-opportunity-withdrawn = Oportunidade retirada.

## Requests

requests-empty = Ainda não há pedidos de contacto
requests-empty-next = Chegam pelo formulário público de uma oportunidade ou pela API.
requests-search-hint = Referência ou e-mail
requests-show-all = Mostrar todos os pedidos
request-open = Abrir o pedido
request-open-lead = Abrir o lead
request-reference = Referência
request-waiting = Aguarda resposta
request-mark-handled = Marcar como tratado
request-answer-by = Se ficar sem resposta, passa para outra pessoa: { $time }.
done-request-handled = Pedido marcado como tratado.
request-opportunity = Oportunidade
request-delivery = Entrega
request-event = Evento
request-destination = Destino
request-destination-off = Não está configurado.
request-consented = Consentimento dado
request-withdrawn = Consentimento retirado
request-erased = Dados apagados
request-do-not-contact = Não contactar
request-withdraw = Retirar o consentimento
request-withdraw-question = A pessoa fica marcada como «Não contactar»: todos os seus pedidos são retirados, também no CRM, e nenhuma campanha lhe envia SMS. Não é possível recuperar um pedido retirado.
request-withdraw-answer = Registar a retirada
request-erase = Apagar os dados da pessoa
request-erase-answer = Apagar de vez
done-consent-withdrawn = A retirada foi registada e vai a caminho de todos os destinos.

## Notifications

notifications-empty = Sem notificações
notifications-empty-next = Recebe aqui um aviso quando algo estiver à sua espera: um pedido, um lead, uma tarefa, uma aprovação ou um envio retido.
notification-new_request = Novo pedido { $name }: { $detail }
notification-new_request-mail =
    Alguém pediu para ser contactado sobre «{ $detail }».

    { $link }
notification-new_request-named = { $name } pede contacto sobre «{ $detail }»
notification-request_unanswered = Ninguém respondeu ao pedido { $name }: { $detail }
notification-request_unanswered-named = Ninguém respondeu a { $name }, que pede contacto sobre «{ $detail }»
notification-task_reminder = Aproxima-se o prazo de uma tarefa do lead { $name }
notification-task_reminder-unnamed = Aproxima-se o prazo de uma tarefa de um dos seus leads
notification-lead_assigned = O lead { $name } agora é seu
notification-lead_assigned-unnamed = Foi-lhe atribuído um lead
notification-reply = { $name } respondeu
notification-reply-unnamed = Um cliente respondeu
notification-message_not_sent = A sua mensagem para { $name } não foi enviada ou pode não ter chegado
notification-message_not_sent-unnamed = Uma mensagem sua não foi enviada ou pode não ter chegado
notification-leads_assigned = { $name } atribuiu-lhe vários leads
notification-approval_asked = A campanha «{ $name }» aguarda a sua aprovação
notification-campaign_approved = A campanha «{ $name }» foi aprovada
notification-campaign_sent_back = A campanha «{ $name }» foi devolvida
notification-run_held = Um envio de «{ $name }» relativo a { $detail } espera por uma decisão

interest-marketing = { $company } também pode enviar-me outras ofertas por SMS. Posso recusar a qualquer momento.
request-marketing = Marketing
request-marketing-yes = Aceitou
request-marketing-no = Não aceitou
