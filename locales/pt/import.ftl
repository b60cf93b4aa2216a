import = Importar
import-kind = O ficheiro contém
import-kind-leads = Novos leads
import-kind-investors = IDs de investidor para leads existentes
import-kind-opt_outs = Números que não querem receber SMS
import-columns =
    { $kind ->
        [opt_outs] O ficheiro precisa de uma coluna Phone, Number ou ISDN.
       *[leads] Os novos leads precisam de uma coluna Name e podem ter Phone, E-mail, Investor id e Agent e-mail. Os IDs de investidor precisam de Investor id, com E-mail ou Phone para encontrar o lead.
    }
import-file-hint = CSV, TSV ou XLSX, até { $max } linhas.
import-nothing-changed = Por agora, nada é alterado.
import-status-READING = A ler o ficheiro…
import-status-CHECKING = A verificar as linhas…
import-status-APPLYING = A importar…
import-ready =
    { $kind ->
        [opt_outs] Números a excluir: { $count }
        [investors] Leads a associar: { $count }
       *[leads] Leads a criar: { $count }
    }
import-done =
    { $kind ->
        [opt_outs] Números excluídos: { $count }
        [investors] Leads associados: { $count }
       *[leads] Leads criados: { $count }
    }
import-confirm = Importar estas linhas
import-first-rows = Primeiras linhas
import-rejected =
    { $count ->
        [0] { $count } linhas rejeitadas
        [one] { $count } linha rejeitada
       *[other] { $count } linhas rejeitadas
    }
import-download-rejected = Descarregar todas, com os motivos
import-back = Voltar à lista
