nav-reports = Reports
nav-calendar = Calendar
calendar-hint = These are the next four weeks’ messages to people who are already in a cohort or a journey. Conditions, goals and opt-outs can make them fewer.
campaign-trend = Last 14 days
campaign-result = Result
campaign-next-send = Next send
campaign-sending-now = Now
cohort-buyers = Buyers
lineage-ids = Ids
delivery-unconfirmed = Sent, no receipt
trend-title = SMS sent in the last { $count } days
share-of-sent = { $share } of those sent
figure-entered = Entered
figure-waiting = Waiting
figure-tasks = Tasks
figure-clicked = Clicked
figure-converted = Converted
figure-opted-out = Opted out
result-extra = About { $count } extra conversions
result-fewer = About { $count } fewer conversions
result-converted = { $share } converted
result-logged-in = { $count } logged in
result-delivered = { $share } delivered
report-open = Open the report
report-campaign = Campaign or journey
report-all = All
report-day = Day
report-by-day = By day
report-by-step = By step
report-export-days = CSV by day
report-export-steps = CSV by step
report-periods = { $from } to { $to }, compared with { $before } to { $end }.
report-before = before: { $value }
report-empty = Nothing was sent in this period, or in the one before
report-empty-next = Choose other days, or another campaign.
report-method = A message, with its receipt and any opt-out in the week after, counts on the day when its run began to send. A click or a conversion counts on its own day, for the last message before it. For online buyers, converted means logged in by the next message.
saved-lists = Saved lists
saved-lists-empty = No saved lists yet
saved-lists-empty-next = Once a campaign has sent something, you can save a list such as “had D5, and never logged in”, for a one-time SMS or a journey.
saved-list-new = New list from results
saved-list-make = Or make a list from earlier results
saved-list-instead = Or a saved list
saved-list-use-hint = Its people are chosen now, and are part of what is approved.
saved-list-rule = Who is on it
saved-list-who = Those who
saved-list-and = And
saved-list-any-step = Had any message
saved-list-step = Had: { $step }
saved-list-delete-question = Campaigns that have used it keep their people.
list-outcome-any = Whatever they did
list-outcome-not_logged_in = Never logged in
list-outcome-replied = Replied
list-outcome-not_replied = Did not reply
list-outcome-converted = Reached the goal
list-outcome-not_converted = Did not reach the goal
list-outcome-clicked = Clicked
list-outcome-not_clicked = Did not click
done-list-saved = The list is saved. Choose it where a one-time SMS or a journey asks for its list.
done-list-deleted = The list is deleted.

trend-period =
    { $count ->
        [one] in the last day
       *[other] in the last { $count } days
    }
trend-new-leads = New leads
trend-sms-sent = SMS of campaigns
trend-activity = Activity added to feeds

period-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
chart-peak = most: { $value }
report-nothing-before = Nothing was sent then.
share-of-checked = of those checked
campaigns-running = Running
campaigns-to-approve = Waiting for approval
campaigns-stuck = Need a look
campaigns-unread = Unread replies
