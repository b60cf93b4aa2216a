language-name = Português

## Navigation

nav-skip = Saltar para o conteúdo
nav-main = Secções
nav-overview = Visão geral
nav-users = Utilizadores
nav-privacy = Privacidade
nav-leads = Leads
nav-today = Hoje
nav-inbox = Caixa de entrada
nav-board = Quadro
nav-listings = Imóveis
nav-team = Equipa
nav-requests = Pedidos
nav-notifications = Notificações
nav-opportunities = Oportunidades
nav-outbox = Caixa de saída
nav-activity = Atividade
nav-numbers = Números
nav-settings = Definições
nav-campaigns = Campanhas
nav-handset = Telemóvel
nav-dead-letters = Registos falhados
nav-audit = Auditoria
pager = Páginas
pager-first = Voltar ao início
pager-next = Página seguinte
live-stale = De momento não é possível atualizar esta página. Ela continua a tentar; se demorar, recarregue-a.
live-gone = O que esta página mostra já não existe ou já não é seu.
live-signed-out = A sua sessão terminou, pelo que esta página deixou de ser atualizada.

## Forms

action-apply = Aplicar
action-cancel = Cancelar
action-confirm = Confirmar
action-edit = Editar
action-export = Exportar CSV
action-refresh = Atualizar
action-save = Guardar
action-delete = Eliminar
action-delete-for-good = Eliminar de vez
action-select = Selecionar
action-select-one = Selecionar { $name }
action-show = Mostrar
action-try-now = Tentar agora
affects-people =
    { $count ->
        [0] Ninguém está à espera de uma mensagem.
        [one] Isto afeta, no máximo, { $count } pessoa.
       *[other] Isto afeta, no máximo, { $count } pessoas.
    }
field-name = Nome
field-email = E-mail
field-phone = Telefone
field-password = Palavra-passe
form-has-faults = Nada foi alterado. Veja os campos assinalados.
form-not-sent = Pode não ter sido enviado. Verifique a ligação e tente de novo: nada é feito duas vezes.
done-saved = Guardado.
done-repeated = Isto já tinha sido feito, por isso não foi repetido.
unsent-title = O formulário não foi enviado
unsent-intro = A sua sessão tinha terminado, por isso nada foi alterado. O que escreveu ficou guardado aqui.
unsent-send = Enviar agora

## Error pages

error-page-not-found = Não encontrado
error-page-forbidden = Sem permissão
error-page-server = Algo correu mal
error-page-refused = Não foi possível
error-page-back = Voltar
error-page-home = Ir para a página inicial

## Files

upload-file = Ficheiro
upload-file-hint = CSV, TSV, XLSX, XLS ou ODS, até { $megabytes } MB.
upload-preview = Pré-visualizar
rejected-rows = Linhas rejeitadas
rejected-line = Linha
rejected-reason = Motivo
rejected-value = Valor

## Sandbox

sandbox = Ambiente de teste
sandbox-next-day = Avançar um dia
done-next-day = O relógio está a avançar um dia. As mensagens previstas para esse período são enviadas.

nav-group-clients = Clientes
nav-group-marketing = Marketing
nav-group-operations = Operações
nav-group-administration = Administração

done-not-sent = A sua sessão tinha terminado, pelo que o formulário não foi guardado. Preencha-o de novo.
action-answer = Responder
