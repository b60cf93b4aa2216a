## Today

today-count =
    { $count ->
        [0] Nobody is waiting
        [one] { $count } client to call
       *[other] { $count } clients to call
    }
today-overdue =
    { $count ->
        [one] { $count } overdue task
       *[other] { $count } overdue tasks
    }
today-empty = Nobody to call just now
today-empty-next = A client appears here when they ask, come back or look closely at a listing, and when a task falls due.
today-without-next-step = See who has no next step
action-call = Call
summary-wants = Wants
latest-viewed = Viewed { $title }
latest-searched = Searched
latest-asked = Sent a request

## Why to call. The client is the subject, and may be of any gender.

reason-NEW_REQUEST = Asked about “{ $title }” { $when }
reason-REPLY = Replied { $when }
reason-with-message = { $reason }: “{ $message }”
# $when is such as "today at 09:00".
reason-TASK_DUE = { $title }: due { $when }
reason-PRICE_DROP = { $title }, which they looked at, is down from { $before } to { $price }
reason-FAVORITE = Added { $title } to their favourites
reason-REPEAT_VIEW =
    { $count ->
        [2] Viewed { $title } twice { $since }
        [3] Viewed { $title } three times { $since }
        [4] Viewed { $title } four times { $since }
        [5] Viewed { $title } five times { $since }
       *[other] Viewed { $title }, { $count } times { $since }
    }
reason-RETURNED =
    { $count ->
        [one] Came back after a quiet day
       *[other] Came back after { $count } quiet days
    }
reason-MANY_VIEWS = Looked at { $count } properties { $since }
reason-MANY_VISITS = Visited { $count } times { $since }
reason-NEW_MATCH = { $title } is new, and fits their search
# It stands for $title above.
reason-unknown-listing = a property
since-today = today
since-yesterday = since yesterday
since-weekday-1 = since Monday
since-weekday-2 = since Tuesday
since-weekday-3 = since Wednesday
since-weekday-4 = since Thursday
since-weekday-5 = since Friday
since-weekday-6 = since Saturday
since-weekday-7 = since Sunday
since-date = since { $date }

## The morning digest

digest-title =
    { $count ->
        [one] Today: { $count } client to call
       *[other] Today: { $count } clients to call
    }
digest-end =
    Your whole list: { $link }
    You can turn this e-mail off in your profile.

## Logging a contact

contact-log = Log a contact
contact-outcome = Outcome
contact-outcome-reached = Reached
contact-outcome-no_answer = No answer
contact-note = What was said
contact-channel = By
channel-call = Call
channel-whatsapp = WhatsApp
channel-sms = SMS
channel-email = E-mail
channel-meeting = Meeting
contact-no-follow-up = Not planned
contact-completes = This completes “{ $title }”
contact-save = Save the outcome
done-contact-logged = The contact is logged.

## Tasks

task-next-step = Next step
task-follow-up = Follow up
task-title = What to do
task-title-hint = Send the floor plans
task-due = Due
task-reminder = Reminder
task-remind-0 = When it is due
task-remind-15 = 15 minutes before
task-remind-60 = An hour before
task-remind-1440 = A day before
task-plan = Plan it
task-complete = Done
task-complete-named = Mark as done: { $title }
later-in_two_hours = In 2 hours
later-tomorrow = Tomorrow
later-in_three_days = In 3 days
later-in_a_week = In a week
later-in_a_month = In a month
snooze = Snooze
snooze-hint = The lead leaves Today, and comes back then. Anything new brings it back sooner.
done-task-planned = The next step is planned.
done-task-done = The task is done.
done-task-deleted = The task is deleted.
done-snoozed = The lead is snoozed.

## Stages and the board

stage-new = New
stage-contacted = Contacted
stage-viewing = Viewing
stage-offer = Offer
stage-won = Won
stage-lost = Lost
stage-change = Change stage
stage-move = Move the lead
stage-lost-reason = Why is it lost?
stage-lost-reason-hint = Bought elsewhere
stage-lost-because = Lost: { $reason }
done-stage-changed = The stage is changed.
board-hint = Drag a card to another stage, or press Shift with the left or right arrow on its name.
board-move = Move…
board-all = Show all { $count }

## The team's report

team-new-leads = New leads
team-not-contacted = Not contacted yet
team-first-contact = Time to first contact
team-contacts = Contacts
team-overdue = Overdue tasks
team-cold = Gone cold
team-funnel = Where the new leads stand
team-by-agent = By agent
team-funnel-by-agent = Funnel by agent
team-funnel-by-source = Funnel by source
team-no-source = No source
team-more-sources = The smaller sources are in the CSV file.
team-unassigned = Unassigned leads
team-method =
    { $count ->
        [one] A lead is cold after a day with no contact and no next step.
       *[other] A lead is cold after { $count } days with no contact and no next step.
    } Cold leads and overdue tasks are as of now. The time to first contact is an average.

## Settings

settings-general = General
lead-settings = Signals and limits
lead-settings-signals = What puts a lead on Today
lead-settings-routing = Choose who gets each opportunity’s requests
signal-NEW_REQUEST = New request
signal-NEW_REQUEST-hint = An interest request waits for an answer.
signal-REPLY = Reply
signal-REPLY-hint = The client has texted, and waits for an answer.
signal-TASK_DUE = Task due
signal-TASK_DUE-hint = The time of a task, a follow-up or a snooze has come.
signal-PRICE_DROP = Price drop
signal-PRICE_DROP-hint = A listing that the client viewed or favoured has become cheaper.
signal-FAVORITE = New favourite
signal-FAVORITE-hint = The client has added a listing to their favourites.
signal-REPEAT_VIEW = Repeated view
signal-REPEAT_VIEW-hint = The client keeps looking at one listing.
signal-RETURNED = Came back
signal-RETURNED-hint = The client is active again after a quiet time.
signal-MANY_VIEWS = Many views
signal-MANY_VIEWS-hint = The client looks at many listings.
signal-MANY_VISITS = Many visits
signal-MANY_VISITS-hint = The client comes to the website often.
signal-NEW_MATCH = New match
signal-NEW_MATCH-hint = A new listing fits what the client searches for.
lead-setting-signalsOff = Signals that are off
lead-setting-priceDropPercent = Least drop, in percent
lead-setting-repeatViews = Views of one listing
lead-setting-repeatViewDays = Days for those views
lead-setting-quietDays = Quiet days
lead-setting-listingsInADay = Listings in 24 hours
lead-setting-listingsInAWeek = Or listings in 7 days
lead-setting-visits = Visits
lead-setting-visitDays = Days for those visits
lead-setting-signalDays = Days that a signal stays on Today
lead-setting-answerMinutes = Minutes to answer a request
lead-setting-answerMinutes-hint = After that the lead goes to the next agent, and then to an admin. Only working hours count. Leave it blank for no limit.
lead-setting-dayStartsAt = Hour at which the working day starts
lead-setting-dayEndsAt = Hour at which it ends
lead-setting-coldAfterDays = Days without contact until a lead is cold
lead-setting-messagesPerDay = Messages that one person may send in a day
lead-setting-helpAnswer = Answer to HELP
lead-setting-helpAnswer-hint = A number gets it at most once a day. If blank, a standard text names your company and says how to opt out.
lead-setting-currency = Currency of clients’ searches
lead-setting-currency-hint = If blank, the one that most listings have.
lead-setting-keepsUnmatchedActivity = Keep website activity that matches no lead
lead-setting-keepsUnmatchedActivity-hint = It waits 30 days, and fills the feed once a lead is linked. Your website’s privacy notice should say so. Turning this off deletes what waits.
stages = Stages
stages-hint = The first stage and the last two can be renamed, but not moved or removed. A stage can be removed once no lead is in it.
stage-add = Add a stage
stage-remove = Remove
stage-remove-of = Remove { $name }
stage-up-of = Move { $name } up
stage-name-of = Name of { $name }
routing-everyone = Its requests go to all agents in turn
routing-agents = Its requests go to { $names }
routing-hint = With nobody ticked, or none of them available, they go to all agents in turn.

lead-never-contacted = Never
