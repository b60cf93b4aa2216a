## The list

leads-search = Search
leads-search-hint = Name, phone, e-mail or note
leads-any-agent = Anyone
leads-sort = Sort by
lead-sort-activity = Last activity
lead-sort-engagement = Recent engagement
lead-sort-newest = Newest
lead-sort-next_step = Next step
lead-filter-active = Active
lead-filter-expiring = Expiring soon
lead-filter-expired = Expired
lead-filter-all = All
leads-empty = No active leads
leads-empty-next = Create a lead and link it to an investor. What they do on the storefront then appears in its feed.
leads-no-match = No lead matches
leads-show-all = Show all leads
leads-assign-to = Give them to
leads-choose-agent = Choose an agent
leads-more-filters = More filters
leads-tag = Tag
leads-field = Field
leads-field-value = Value
leads-field-value-hint = Text, or 100..200
leads-of-import = These are the leads that one import made.
leads-of-contacts = These are the leads whose contacts the team’s report counted.
leads-count =
    { $count ->
        [one] { $count } lead
       *[other] { $count } leads
    }
leads-count-more = More than { $count } leads
leads-share-question = All the active, unassigned leads that match go to the available agents in turn.
filter-any = Any
filter-signal = Signal
filter-on-today = Any signal
filter-city = Searches in the city
filter-rooms = Wants so many rooms
filter-price = Can pay this price
filter-created-from = Created from
filter-created-to = Created until
filter-save = Save this filter
filter-name = Name of the filter
filter-delete = Delete this saved filter
contact-filter-never = Never contacted
contact-filter-contacted = Contacted
contact-filter-not_for_a_week = Not for a week
contact-filter-not_for_a_month = Not for a month
contact-filter-cold = Gone cold
next-step-filter-overdue = Overdue
next-step-filter-today = Due by tonight
next-step-filter-planned = Planned
next-step-filter-none = Not planned
bulk-select-all = Select all that match
bulk-all = All that match, on every page: { $leads }
bulk-action = Change
bulk-assign = Assign
bulk-share = Share out
bulk-stage = Move to a stage
bulk-tag = Add a tag
bulk-untag = Remove a tag
bulk-extend = Extend
bulk-expire = Expire
bulk-reopen = Reopen
bulk-to-stage = To the stage
bulk-which-tag = Which tag
bulk-apply = Change them
done-filter-deleted = The saved filter is deleted.
done-end-of-list = That was the end of the list.
done-leads-changed =
    { $count ->
        [one] { $count } lead is changed.
       *[other] { $count } leads are changed.
    }
done-leads-assigned =
    { $count ->
        [one] { $count } lead changed hands.
       *[other] { $count } leads changed hands.
    }

## One lead

lead-new = New lead
lead-edit = Edit lead
lead-details = Details
lead-status = Status
lead-status-Active = Active
lead-status-Expired = Expired
lead-contact = Contact
lead-agent = Agent
lead-unassigned = Unassigned
lead-investor = Investor id
lead-investor-hint = The client’s user id on the storefront. Their activity fills the feed.
lead-visitor = Website id
lead-visitor-hint = Or the id that your own website has for them, such as 4711. It becomes their investor id.
lead-source = Source
lead-source-hint = Where the lead came from, for the team’s report.
lead-stage = Stage
lead-latest = Latest
lead-last-contact = Last contact
lead-unseen = New activity
lead-expires-on = Expires { $date }
lead-previous = Previous lead
lead-next = Next lead
lead-created = Created
lead-expires = Expires
lead-expired = Expired
lead-last-activity = Last activity
lead-no-activity = None yet
lead-new-activity = New
lead-take = Take this lead
lead-extend = Extend
lead-extend-until = Keep active until
lead-expire = Expire
lead-expire-question = The feed gets no new activity until the lead is reopened.
lead-expire-answer = Expire now
lead-reopen = Reopen
lead-tags = Tags
lead-also-known-as = Before merging
lead-opted-out = Opted out of SMS
lead-delete-question = The lead is deleted with its notes and activity. This cannot be undone. If it is marked do-not-contact, its number is opted out.
done-lead-deleted = The lead is deleted.
note-label = Note
note-add = Add note
note-pin = Pin
note-unpin = Unpin
notes-pinned = Pinned notes
note-not-saved = The note was not saved. Check the connection, or sign in again in another tab, then press the button again.
done-lead-created = The lead is created.
done-lead-taken = The lead is yours.
done-lead-extended = The lead is extended.
done-lead-expired = The lead has expired.
done-lead-reopened = The lead is active again.
done-note-added = The note is added.

## The timeline

timeline = Timeline
timeline-kind = Show
timeline-everything = Everything
timeline-from = From
timeline-to = To
timeline-no-match = Nothing matches these filters
timeline-show-all = Show the whole timeline
entry-kind-PropertyObjectViewed = Views
entry-kind-FilterApplied = Searches
entry-kind-FavoriteAdded = Favourites
entry-kind-interest_request = Interest requests
entry-kind-note = Notes
entry-kind-contact = Contacts
entry-kind-task = Tasks
entry-kind-change = Changes
entry-kind-sms = SMS
entry-viewed = Viewed
entry-filtered = Searched for
entry-favoured = Added to favourites
entry-visit =
    { $count ->
        [one] A visit with { $count } view
       *[other] A visit with { $count } views
    }
entry-sms = SMS from the campaign “{ $campaign }”
entry-opted-out = The number opted out of SMS
entry-opted-in = The number opted back in to SMS
history-created = { $person } created the lead
history-created-by-request = An interest request created the lead
history-edited = { $person } changed the details
history-assigned = { $person } gave the lead to { $agent }
history-taken = { $person } took the lead
history-unassigned = { $person } left the lead unassigned
history-linked = { $person } linked the lead to an investor
history-unlinked = { $person } removed the link to the investor
history-extended = { $person } extended the lead to { $date }
history-expired = { $person } expired the lead
history-expired-on-date = The lead expired on its date
history-reopened = { $person } reopened the lead until { $date }
history-note = { $person } wrote
history-assigned-in-turn = The lead went to { $agent }, whose turn it was
history-interest_request = Asked about “{ $opportunity }”
history-consent_withdrawn = No longer wants to be contacted about “{ $opportunity }”
history-erased = { $person } erased the client’s personal data
history-merged = { $person } merged another lead into this one
history-do_not_contact = { $person } recorded that the client wants no contact
history-contact_allowed = { $person } allowed contact again
history-activity_removed = { $person } removed the activity of a former investor id. Events: { $count }
history-activity_kept = { $person } kept the activity of a former investor id. Events: { $count }
history-contacted = { $person } logged a contact
history-follow-up = Follow up { $time }
history-stage_changed = { $person } moved the lead to { $stage }
history-stage-by-request = A new request moved the lead back to { $stage }
history-linked-by-request = A request from the website linked the lead to its visitor
history-task_planned = { $person } planned a task for { $time }
history-task_done = { $person } completed a task
history-snoozed = { $person } snoozed the lead until { $time }
history-request_handled = { $person } marked the request about “{ $opportunity }” handled
history-passed_on = The request was not answered in time, so the lead went to { $agent }

## Why a feed is quiet

feed-waiting = No storefront activity yet. It appears here as it happens.
feed-no-investor = No investor is linked to this lead, so it gets no storefront activity.
feed-link-investor = Link an investor
feed-expired = This lead has expired, so it gets no new activity.
feed-tenant-barred = The operator has turned storefront activity off for your company.
feed-other-lead = Another lead receives this investor’s activity.

## What a client wants

interests = What this client wants
interests-empty = Their city, budget and favourites show here once they use the storefront.
interests-city = Usual city
interests-project = Project
interests-price = Price
interests-rooms = Rooms
interests-objects = Most viewed and favoured
interests-favoured = Favourite
interests-views =
    { $count ->
        [one] { $count } view
       *[other] { $count } views
    }
interests-chart =
    { $count ->
        [one] The last day
       *[other] The last { $count } days
    }
interests-total =
    { $count ->
        [one] { $count } event
       *[other] { $count } events
    }
term-city = City { $id }
term-developer = Developer { $id }
term-project = Project { $id }
term-object = Object { $id }
term-object-in = { $project } · { $id }
term-rooms =
    { $count ->
        [0] Studio
        [one] { $count } room
       *[other] { $count } rooms
    }
# $list is such as "1, 2", and $count its last number.
term-rooms-several =
    { $count ->
        [one] { $list } room
       *[other] { $list } rooms
    }
term-price-between = { $min } to { $max }
term-price-from = From { $min }
term-price-up-to = Up to { $max }
