import = Import
import-kind = The file holds
import-kind-leads = New leads
import-kind-investors = Investor ids for existing leads
import-kind-opt_outs = Numbers that have opted out
import-kind-listings = Listings
import-columns =
    { $kind ->
        [opt_outs] The file needs a column of numbers.
        [listings] A listing needs an id, and a new one a title. A known id replaces that listing, and a column that the file lacks keeps its value.
       *[leads] New leads need a name. Investor ids need an e-mail address or a number to find the lead. The preview shows what each column becomes.
    }
import-file-hint = CSV, TSV, XLSX, XLS or ODS, up to { $max } rows.
import-nothing-changed = Nothing is changed yet.
import-status-READING = Reading the file…
import-status-CHECKING = Checking the rows…
import-status-APPLYING = Importing…
import-ready =
    { $kind ->
        [opt_outs] Numbers to opt out: { $count }
        [listings] Listings to add or replace: { $count }
        [investors] Leads to link: { $count }
       *[leads] Leads to create: { $count }
    }
import-done =
    { $kind ->
        [opt_outs] Numbers opted out: { $count }
        [listings] Listings added or replaced: { $count }
        [investors] Leads linked: { $count }
       *[leads] Leads created: { $count }
    }
import-confirm = Import these rows
import-first-rows = The first rows
import-price-changes = The largest changes of price
import-rejected =
    { $count ->
        [one] { $count } rejected row
       *[other] { $count } rejected rows
    }
import-download-rejected = Download all, with reasons
import-back = Back to the list
import-known = Rows about people who already have a lead: { $count }
import-known-whose = Their lead
on-known-skip = Skip them
on-known-fill = Fill in what their leads lack
import-further = Further details
import-recent = Your imports of the last 7 days
import-rows-applied = Imported
import-show-leads = Show its leads
import-undo = Delete its leads
import-undo-question = The leads that this import made are deleted, except those with a note, an edit, a request or activity since, and those marked do-not-contact. What it filled in on other leads stays.
done-import-undone = Leads deleted: { $count }. Any that were kept are listed here.

## The columns of any file

columns = Columns
columns-column = Column
columns-samples = First values
columns-becomes = Becomes
columns-becomes-of = What the column { $name } becomes
columns-encoding = Encoding
columns-has-headings = The first row holds headings
columns-preview-again = Preview again
columns-empty = Empty, and left out: { $names }.
columns-ignored = Columns that are not used: { $names }.
columns-hidden-rows = Rows that are hidden in the spreadsheet: { $count }. Their lines: { $lines }.
columns-title-rows = Rows above the headings, which are left out: { $count }.
columns-other-sheets = Sheets that are not read: { $names }.
columns-field = Field: { $name }
columns-variable = Variable: { $name }
done-columns-changed = The file is read again with your choices. Check the preview before you go on.
column-use-ignore = Not used
column-use-name = Full name
column-use-first_name = First name
column-use-middle_name = Middle name
column-use-last_name = Last name
column-use-mobile = Mobile number
column-use-phone = Phone number
column-use-email = E-mail
column-use-investor = Investor id
column-use-agent = Agent’s e-mail
column-use-visitor = Website id
column-use-source = Source
column-use-listing_id = Id
column-use-title = Title
column-use-price = Price
column-use-currency = Currency
column-use-rooms = Rooms
column-use-area = Area
column-use-city = City
column-use-city_id = City id
column-use-project_id = Project id
column-use-url = Web address
column-use-image_url = Picture’s address
column-use-available = On offer
column-use-tags = Tags
column-use-note = Note
column-use-do_not_contact = Do not contact
column-use-new_field = A new field
column-use-sale_date = Date of the sale
column-use-sale_id = Id of the sale
column-use-online_rule = Tells online sales
