## Duplicates

known-title = This person may already have a lead
known-client-of = Client of { $agent }
likeness-same_investor = Same investor id
likeness-same_email = Same e-mail address
likeness-same_phone_and_name = Same number, and a like name
likeness-same_phone = Same number
duplicates = Duplicates
duplicates-older = Older lead
duplicates-newer = Newer lead
duplicates-reason = In common
duplicates-compare = Compare and merge
duplicates-empty = No likely duplicates
duplicates-empty-next = Leads that share an e-mail address, a number or an investor id appear here.
done-not-duplicates = The two are no longer offered as duplicates.

## Merging

merge = Merge
merge-title = Merge two leads
merge-search = Find the other lead
merge-search-next = Search for its name, number or e-mail address.
merge-keeps-everything = The lead on the left stays, with the activity, notes, requests, tags and history of both. What you do not choose is still shown on it, and search still finds it. A merge cannot be undone.
merge-confirm = Merge these leads
merge-different-people = They are different people
done-leads-merged = The leads are merged.
done-lead-was-merged = That lead was merged into this one.

## Do not contact

lead-do-not-contact = Stop all contact
lead-do-not-contact-question = All of this person’s leads are marked do-not-contact. Their requests are withdrawn for good, also in the CRM, and no campaign texts their numbers.
lead-do-not-contact-answer = Mark do-not-contact
lead-allow-contact = Allow contact
lead-allow-contact-question = Do this only if the person has asked for it. Withdrawn requests stay withdrawn, and an opt-out from SMS still holds.
lead-allow-contact-answer = Allow contact again
done-do-not-contact = The person is marked do-not-contact.
done-contact-allowed = The person may be contacted again.

## A corrected investor id

former-activity = Events on this timeline that came while the lead had another investor id: { $count }. If that id was a mistake, they are someone else’s.
former-activity-remove = Remove them
former-activity-keep = Keep them
done-activity-removed = The other investor’s activity is removed.

## The company’s own fields

own-fields = Lead fields
own-fields-empty = No fields of your own yet
own-fields-empty-next = A field appears in every lead’s form, and in the filters, imports, exports and API.
own-field-new = New field
own-field-kind = Kind
own-field-choices = Choices
own-field-choices-hint = For the kind Choice: one on each line.
own-field-delete-question = The field is deleted, with its values. Leads that have one: { $count }.
field-kind-text = Text
field-kind-number = Number
field-kind-date = Date
field-kind-choice = Choice
done-field-deleted = The field is deleted.

## Privacy

privacy-intro = Find a person by any of these, to see, export or erase all that is held on them.
privacy-several = Several people have this number. Whom do you mean?
privacy-others = These other people share a number or an address with them. Their leads are left as they are.
privacy-nothing = Nothing is held on this person
privacy-nothing-next = Try their other addresses and numbers too.
privacy-held = What is held
privacy-rest-in-export = The export has the rest.
privacy-export = Export JSON
privacy-erase-question = All of this is erased, here and in the CRM, and cannot be brought back. Their opt-out still holds. The company’s uploaded files are dropped too, so an open preview of sales has to be uploaded again.
done-person-erased = The person is erased.
holding-leads = Leads
holding-requests = Interest requests
holding-history = Notes and changes
holding-activity = Storefront activity
holding-work = Stage and wishes
holding-tasks = Tasks
holding-purchases = Places in cohorts
holding-loginChecks = Login checks
holding-messages = SMS
holding-optOuts = Opt-outs and opt-ins
holding-fileRows = Rows of imported files
holding-deadLetters = Dead letters

holding-customerEvents = Customer events
holding-journeys = Entries in journeys
