delivery-queued = Queued
delivery-sending = Sending
delivery-sent = Sent
delivery-delivered = Delivered
delivery-failed = Failed
delivery-unknown = Unknown
delivery-skipped = Skipped

## The sandbox gateway

handset-intro = The sandbox keeps every SMS instead of sending it. This is what each number would have received.
handset-number = Number
handset-numbers = Numbers texted last
handset-messages =
    { $count ->
        [one] { $count } message
       *[other] { $count } messages
    }
handset-to = To { $number }
handset-nothing = This number has received nothing.
handset-empty = No SMS yet
handset-empty-next = Approve a campaign and upload a day’s sales.
