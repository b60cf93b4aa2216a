delivery-queued = Em fila
delivery-sending = A enviar
delivery-sent = Enviada
delivery-delivered = Entregue
delivery-failed = Falhada
delivery-unknown = Incerta
delivery-skipped = Ignorada
delivery-reason-opted_out = Número excluído
delivery-reason-do_not_contact = Marcado como «Não contactar»
delivery-reason-frequency_cap = Acima do máximo de SMS por número
delivery-reason-campaign_stopped = A campanha foi parada
delivery-reason-dropped = O envio foi anulado, ou a sua coorte foi cancelada
delivery-reason-restored = A base de dados foi restaurada de uma cópia de segurança, e a mensagem pode ter sido enviada depois dessa cópia
delivery-reason-refused = O gateway recusou-a
delivery-reason-undeliverable = A rede não a conseguiu entregar
delivery-reason-reply_unclear = A resposta do gateway perdeu-se ou não foi clara
delivery-reason-worker_lost = O worker parou enquanto a enviava
delivery-reason-counted_as_sent = Um administrador deu-a como enviada
delivery-reason-already_texted = O número recebeu a mesma mensagem no espaço de 12 horas
delivery-reason-logged_in_since = O OCS já não indica que o número não iniciou sessão
delivery-reason-overtaken = Já tinha saído uma mensagem posterior
delivery-reason-cancelled = Cancelada
delivery-reason-replied_first = O cliente respondeu antes
delivery-reason-may_have_opted_out = Depois de escrita, o cliente pode ter pedido para parar
delivery-reason-number_changed = O número do lead mudou
delivery-reason-author_disabled = A conta de quem a escreveu foi desativada
delivery-reason-too_late = Não pôde sair a tempo
delivery-reason-dropped_after_restore = Descartada quando a base de dados foi restaurada

## Numbers

numbers-intro = Porque é que este número recebeu, ou não, um SMS? Cada consulta fica registada na auditoria.
numbers-look-up = Consultar
story-in-no-cohort = Este número não está em nenhuma coorte nem jornada
story-in-no-cohort-next = Não consta de nenhuma lista nem de nenhuma venda online lida por uma campanha. A página de cada coorte mostra as linhas rejeitadas.
story-sale = Venda { $id }
story-not-in-d3 = Sem SMS: só os escolhidos para D3 voltam a ser verificados.
story-not-approved = Ainda sem SMS: a campanha não está aprovada.
story-waits-for = Ainda sem SMS: espera por { $day }.
story-opt-out = Exclusão
story-opt-in = Reinclusão
story-handed-over = Passada ao gateway
story-open-run = Abrir o envio
story-do-not-contact = Um lead com este número está marcado como «Não contactar», por isso o número não recebe SMS.
story-erased = Este número estava excluído quando os dados do titular foram apagados. A exclusão mantém-se.
opt-outs = Exclusões
opt-outs-empty = Ninguém pediu para deixar de receber
opt-outs-empty-next = Para deixar de receber, basta responder STOP ou PARAR. Para registar a exclusão em nome de alguém, consulte o número.
opt-outs-import = Importar exclusões
opt-out-record = Excluir este número
opt-in-record = Voltar a incluir
opt-out-by = Excluído por { $person }
opt-in-by = Incluído de novo por { $person }
opt-out-by-reply = Excluído por resposta SMS
opt-in-by-reply = Incluído de novo por resposta SMS

## The sandbox gateway

handset-intro = O ambiente de teste guarda os SMS em vez de os enviar. Isto é o que cada número teria recebido.
handset-number = Número
handset-numbers = Últimos destinatários
handset-messages =
    { $count ->
        [0] { $count } mensagens
        [one] { $count } mensagem
       *[other] { $count } mensagens
    }
handset-to = Para { $number }
handset-nothing = Este número não recebeu nada.
handset-empty = Ainda não há SMS
handset-empty-next = Aprove uma campanha e carregue as vendas de um dia.
handset-reply = Responder
done-replied = O telemóvel respondeu.
