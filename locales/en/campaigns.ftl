## The list

campaigns-empty = No campaigns yet
campaigns-empty-next = A campaign thanks online buyers by SMS, and reminds those who have not logged in on days 3 and 5.
campaign-name = Name
campaign-new = New campaign
campaign-new-one-time = New one-time SMS
campaign-state = State
campaign-sent = SMS sent
campaign-stuck =
    { $count ->
        [one] { $count } run needs attention
       *[other] { $count } runs need attention
    }
campaign-status-DRAFT = Draft
campaign-status-PENDING_APPROVAL = Waiting for approval
campaign-status-RUNNING = Running
campaign-status-PAUSED = Paused
campaign-status-STOPPED = Stopped
campaign-status-COMPLETED = Completed
campaign-type-FROM_EVENT = Online buyers: D0, D3 and D5
campaign-type-ONE_TIME = One SMS to a list

## One campaign

campaign-messages = Messages
campaign-kind = Kind
campaign-window = Send window
campaign-any-time = Any time of day
campaign-ceiling = Most recipients a day
campaign-no-ceiling = No limit
campaign-revision = Revision { $revision }
campaign-approved = Approved
campaign-submit = Ask for approval
campaign-pause = Pause
campaign-resume = Resume
campaign-stop = Stop
campaign-stop-question = Every message that has not been sent is cancelled. A stopped campaign cannot be resumed.
campaign-stop-answer = Stop for good
campaign-paused = Nothing is sent while the campaign is paused.
campaign-rejected = The campaign was sent back for changes.
campaign-send-at = Send at
campaign-on-approval = On approval
campaign-test = Send a test
campaign-tests = The last test: { $states }.
campaign-replace = Replace
campaign-withdraw-approval = Withdraw approval
campaign-duplicate = Duplicate
campaign-delete = Delete
campaign-delete-question = The draft, with its texts and its list, is deleted for good.
campaign-replaces = Once approved, this campaign takes the new buyers of the one that it replaces.
campaign-replaced = Another campaign now takes the new buyers. The cohorts of this one finish as approved.
done-campaign-replace = This is a copy. The old campaign goes on until this one is approved.
done-campaign-scan = The scan has started.
done-campaign-check = The connections are being checked.
done-campaign-test = The test is on its way to the test numbers.
done-campaign-saved = The draft is saved. It sends nothing until a second person approves it.
done-campaign-untested = { done-saved } { error-TEST_NUMBERS_MISSING }
done-campaign-submit = The campaign now waits for a second person’s approval.
done-campaign-approve = The campaign is approved and running.
done-campaign-reject = The campaign is back with its author.
done-campaign-pause = The campaign is paused.
done-campaign-resume = The campaign goes on from where it was.
done-campaign-stop = The campaign is stopped.
done-campaign-withdraw-approval = The campaign is a draft again, and sends nothing.
done-campaign-duplicate = This is a new draft with the same texts.
done-campaign-delete = The draft is deleted.

## The editor

campaign-edit = Edit campaign
campaign-limits = Limits
editor-kind = Each day’s online buyers get the first message. Only those who have not logged in to the app get the next two.
editor-message = { $day } message
editor-variables = You can use { $variables }. A default follows a bar, as in { "{{name|friend}}" }.
editor-save-and-test = Save and send a test
editor-send-at-hint = Empty means on approval.
editor-window-start = Send from
editor-window-end = Send until
editor-limits-hint = Times are in { $zone }. A message due outside the window waits for it. A cohort over the limit waits for a second person.
editor-needs-new-approval = Saving returns the campaign to draft. It then needs a new approval.
day-D0 = D0
day-D3 = D3
day-D5 = D5
message-title = Message
message-as-written = As it is written, with its variables:
message-when-D0 = D0 · At once
message-when-D3 = D3 · After 3 days
message-when-D5 = D5 · After 5 days
message-audience-D0 = To every buyer
message-audience-D3 = To those who have not logged in
message-audience-D5 = To those who still have not
preview-placeholder = Your message appears here.
preview-characters = Characters:
preview-parts = Parts:
preview-forced-by = UCS-2 is needed for:
preview-fix = Use plain characters

## Approval

approval = Approval
approval-request = { $person } asks you to approve revision { $revision }, as it is shown below.
approval-own-work = Another marketer or an admin has to approve this revision, because you wrote or submitted it.
approval-approve = Approve revision { $revision }
approval-reject = Send back
approval-reason = What should change?
approval-reject-answer = Send back to the author
approval-no-window = There is no send window, so messages may arrive at night.
approval-no-ceiling = There is no limit on recipients a day, so a wrong file would be sent in full.
approval-no-way-out = Recipients have no way to opt out: they cannot reply to this sender, and there is no opt-out footer in the settings.
approval-way-out-reply = Recipients can opt out by replying { $word } to { $sender }.
approval-way-out-footer = Every message ends with: “{ $footer }”
approval-changed = The campaign has changed since you opened this page.
approval-same-sales = The same buyers are already texted by: { $campaigns }. Stop or replace that first, or they may get both.
approval-change = What has changed

connections = Connections
connection-sales = Sales database
connection-ocs = OCS
connection-sms = SMS gateway
connection-answers =
    { $minutes ->
        [0] It is reachable.
       *[other] It was reachable { $minutes } min ago.
    }
connection-missing-sales = Not set up: buyers come from files only.
connection-missing-ocs = Not set up: D3 and D5 will wait.
connection-missing-sms = Not set up: messages will wait.
