import = Import
import-kind = The file holds
import-kind-leads = New leads
import-kind-investors = Investor ids for existing leads
import-kind-opt_outs = Numbers that have opted out
import-columns =
    { $kind ->
        [opt_outs] The file needs a column Phone, Number or ISDN.
       *[leads] New leads need a column Name, and may have Phone, E-mail, Investor id and Agent e-mail. Investor ids need Investor id, with E-mail or Phone to find the lead.
    }
import-file-hint = CSV, TSV or XLSX, up to { $max } rows.
import-nothing-changed = Nothing is changed yet.
import-status-READING = Reading the file…
import-status-CHECKING = Checking the rows…
import-status-APPLYING = Importing…
import-ready =
    { $kind ->
        [opt_outs] Numbers to opt out: { $count }
        [investors] Leads to link: { $count }
       *[leads] Leads to create: { $count }
    }
import-done =
    { $kind ->
        [opt_outs] Numbers opted out: { $count }
        [investors] Leads linked: { $count }
       *[leads] Leads created: { $count }
    }
import-confirm = Import these rows
import-first-rows = The first rows
import-rejected =
    { $count ->
        [one] { $count } rejected row
       *[other] { $count } rejected rows
    }
import-download-rejected = Download all, with reasons
import-back = Back to the list
