## The public form

interest-phone = Phone (optional)
interest-message = Message (optional)
interest-consent = { $company } may keep these details and contact me about this opportunity.
interest-send = Send
interest-no-reply = No answer came. Please send it again: you will not be registered twice.
interest-received = Thank you. { $company } has your request, and will be in touch.
interest-reference = Your reference

## Opportunities

opportunities-empty = No opportunities yet
opportunities-empty-next = Each opportunity gets a public form, and its requests become leads.
opportunity-new = New opportunity
opportunity-title = Title
opportunity-description = Description
opportunity-create = Create
opportunity-form = Public form
opportunity-requests =
    { $count ->
        [one] { $count } request
       *[other] { $count } requests
    }
opportunity-withdraw = Withdraw
opportunity-withdraw-question = Its form closes for good. The requests that it has are kept.
opportunity-withdraw-answer = Withdraw for good
opportunity-withdrawn = Withdrawn { $time }
done-opportunity-created = The opportunity is open. Share the link to its public form.
done-opportunity-withdrawn = The opportunity is withdrawn.

## Requests

requests-empty = No interest requests yet
requests-empty-next = They come from an opportunity’s public form, or through the API.
requests-search-hint = Reference or e-mail
requests-show-all = Show all requests
request-open = Open the request
request-open-lead = Open the lead
request-reference = Reference
request-waiting = Waits for an answer
request-mark-handled = Mark handled
request-answer-by = Unless it is answered, it goes to someone else: { $time }.
done-request-handled = The request is marked handled.
request-opportunity = Opportunity
request-delivery = Delivery
request-event = Event
request-destination = Destination
request-destination-off = It is not set up.
request-consented = Consented
request-withdrawn = Withdrawn
request-erased = Erased
request-do-not-contact = Do not contact
request-withdraw = Withdraw consent
request-withdraw-question = The person is marked do-not-contact: all their requests are withdrawn, also in the CRM, and no campaign texts them. A withdrawn request cannot be brought back.
request-withdraw-answer = Record the withdrawal
request-erase = Erase the person
request-erase-answer = Erase for good
done-consent-withdrawn = The withdrawal is recorded, and on its way to every destination.

## Notifications

notifications-empty = No notifications
notifications-empty-next = You hear here when something waits for you: a request, a lead, a task, an approval or a held run.
notification-new_request = New request { $name }: { $detail }
notification-new_request-mail =
    Someone has asked to be contacted about “{ $detail }”.

    { $link }
notification-new_request-named = { $name } asks about { $detail }
notification-request_unanswered = Nobody has answered the request { $name }: { $detail }
notification-request_unanswered-named = Nobody has answered { $name }, who asks about { $detail }
notification-task_reminder = A task for { $name } is coming due
notification-task_reminder-unnamed = A task for one of your leads is coming due
notification-lead_assigned = The lead { $name } is now yours
notification-lead_assigned-unnamed = A lead is now yours
notification-reply = { $name } has replied
notification-reply-unnamed = A client has replied
notification-message_not_sent = Your message to { $name } was not sent, or may not have arrived
notification-message_not_sent-unnamed = A message of yours was not sent, or may not have arrived
notification-leads_assigned = { $name } has given you several leads
notification-approval_asked = The campaign “{ $name }” waits for your approval
notification-campaign_approved = The campaign “{ $name }” is approved
notification-campaign_sent_back = The campaign “{ $name }” was sent back
notification-run_held = A run of “{ $name }”, for the cohort of { $detail }, waits for a decision

interest-marketing = { $company } may also text me other offers. I can stop that at any time.
request-marketing = Marketing
request-marketing-yes = Agreed
request-marketing-no = Not agreed
