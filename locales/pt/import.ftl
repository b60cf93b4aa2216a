import = Importar
import-kind = O ficheiro contém
import-kind-leads = Novos leads
import-kind-investors = IDs de investidor para leads existentes
import-kind-opt_outs = Números que não querem receber SMS
import-kind-listings = Imóveis
import-columns =
    { $kind ->
        [opt_outs] O ficheiro precisa de uma coluna de números.
        [listings] Cada imóvel precisa de um ID e, se for novo, de um título. Um ID já conhecido substitui esse imóvel, e as colunas que faltem no ficheiro mantêm o seu valor.
       *[leads] Os novos leads precisam de um nome. Os IDs de investidor precisam de um e-mail ou de um número para encontrar o lead. A pré-visualização mostra como é usada cada coluna.
    }
import-file-hint = CSV, TSV, XLSX, XLS ou ODS, até { $max } linhas.
import-nothing-changed = Por agora, nada é alterado.
import-status-READING = A ler o ficheiro…
import-status-CHECKING = A verificar as linhas…
import-status-APPLYING = A importar…
import-ready =
    { $kind ->
        [opt_outs] Números a excluir: { $count }
        [listings] Imóveis a adicionar ou substituir: { $count }
        [investors] Leads a associar: { $count }
       *[leads] Leads a criar: { $count }
    }
import-done =
    { $kind ->
        [opt_outs] Números excluídos: { $count }
        [listings] Imóveis adicionados ou substituídos: { $count }
        [investors] Leads associados: { $count }
       *[leads] Leads criados: { $count }
    }
import-confirm = Importar estas linhas
import-first-rows = Primeiras linhas
import-price-changes = As maiores alterações de preço
import-rejected =
    { $count ->
        [0] { $count } linhas rejeitadas
        [one] { $count } linha rejeitada
       *[other] { $count } linhas rejeitadas
    }
import-download-rejected = Descarregar todas, com os motivos
import-back = Voltar à lista
import-known = Linhas de pessoas que já têm um lead: { $count }
import-known-whose = Lead existente
on-known-skip = Ignorá-las
on-known-fill = Preencher o que falta nos seus leads
import-further = Outros detalhes
import-recent = As suas importações dos últimos 7 dias
import-rows-applied = Importadas
import-show-leads = Mostrar os leads importados
import-undo = Eliminar os leads importados
import-undo-question = Os leads criados por esta importação são eliminados, exceto os que entretanto tiveram uma nota, uma edição, um pedido ou atividade, e os marcados como «Não contactar». O que ela preencheu noutros leads mantém-se.
done-import-undone = Leads eliminados: { $count }. Os que tiverem sido mantidos aparecem aqui.

## The columns of any file

columns = Colunas
columns-column = Coluna
columns-samples = Primeiros valores
columns-becomes = Usar como
columns-becomes-of = Como usar a coluna { $name }
columns-encoding = Codificação
columns-has-headings = A primeira linha contém os cabeçalhos
columns-preview-again = Pré-visualizar de novo
columns-empty = Vazias, por isso ignoradas: { $names }.
columns-ignored = Colunas que não são usadas: { $names }.
columns-hidden-rows = Linhas ocultas na folha de cálculo: { $count }. Os seus números: { $lines }.
columns-title-rows = Linhas acima dos cabeçalhos, que são ignoradas: { $count }.
columns-other-sheets = Folhas que não são lidas: { $names }.
columns-field = Campo: { $name }
columns-variable = Variável: { $name }
done-columns-changed = O ficheiro é lido de novo com as suas escolhas. Verifique a pré-visualização antes de continuar.
column-use-ignore = Não usada
column-use-name = Nome completo
column-use-first_name = Nome próprio
column-use-middle_name = Nome do meio
column-use-last_name = Apelido
column-use-mobile = Número móvel
column-use-phone = Número de telefone
column-use-email = E-mail
column-use-investor = ID de investidor
column-use-agent = E-mail do agente
column-use-visitor = ID no site
column-use-source = Origem
column-use-listing_id = ID
column-use-title = Título
column-use-price = Preço
column-use-currency = Moeda
column-use-rooms = Divisões
column-use-area = Área
column-use-city = Cidade
column-use-city_id = ID da cidade
column-use-project_id = ID do projeto
column-use-url = Endereço web
column-use-image_url = Endereço da imagem
column-use-available = Disponível
column-use-tags = Etiquetas
column-use-note = Nota
column-use-do_not_contact = Não contactar
column-use-new_field = Um novo campo
column-use-sale_date = Data da venda
column-use-sale_id = ID da venda
column-use-online_rule = Indicador de venda online
