## Today

today-count =
    { $count ->
        [0] ບໍ່ມີໃຜລໍຖ້າ
       *[other] ລູກຄ້າທີ່ຕ້ອງໂທຫາ { $count } ຄົນ
    }
today-overdue = { $count } ວຽກກາຍກຳນົດ
today-empty = ຕອນນີ້ບໍ່ມີໃຜທີ່ຕ້ອງໂທຫາ
today-empty-next = ລູກຄ້າຈະສະແດງຢູ່ນີ້ເມື່ອລາວສອບຖາມ, ກັບມາ ຫຼື ສົນໃຈເບິ່ງອະສັງຫາໃດໜຶ່ງ ແລະ ເມື່ອມີວຽກຮອດກຳນົດ.
today-without-next-step = ເບິ່ງລູກຄ້າທີ່ຍັງບໍ່ມີວຽກຕໍ່ໄປ
action-call = ໂທ
summary-wants = ຕ້ອງການ
latest-viewed = ໄດ້ເບິ່ງ { $title }
latest-searched = ໄດ້ຄົ້ນຫາ
latest-asked = ໄດ້ສົ່ງຄຳຂໍ

## Why to call. The client is the subject, and may be of any gender.

reason-NEW_REQUEST = ສອບຖາມກ່ຽວກັບ { $title } ({ $when })
reason-REPLY = ຕອບມາ ({ $when })
reason-with-message = { $reason }: “{ $message }”
# $when is such as "today at 09:00".
reason-TASK_DUE = { $title }: ກຳນົດ { $when }
reason-PRICE_DROP = { $title } ທີ່ລູກຄ້າເຄີຍເບິ່ງ ຫຼຸດລາຄາຈາກ { $before } ເຫຼືອ { $price }
reason-FAVORITE = ເພີ່ມ { $title } ໃສ່ລາຍການທີ່ມັກ
reason-REPEAT_VIEW = ເບິ່ງ { $title } ແລ້ວ { $count } ເທື່ອ { $since }
reason-RETURNED = ກັບມາຫຼັງຈາກງຽບໄປ { $count } ມື້
reason-MANY_VIEWS = ເບິ່ງອະສັງຫາ { $count } ແຫ່ງ { $since }
reason-MANY_VISITS = ເຂົ້າຊົມ { $count } ຄັ້ງ { $since }
reason-NEW_MATCH = { $title } ຫາກໍເຂົ້າມາໃໝ່ ແລະ ກົງກັບທີ່ລູກຄ້າຊອກຫາ
# It stands for $title above.
reason-unknown-listing = ອະສັງຫາແຫ່ງໜຶ່ງ
since-today = ໃນມື້ນີ້
since-yesterday = ຕັ້ງແຕ່ມື້ວານ
since-weekday-1 = ຕັ້ງແຕ່ວັນຈັນ
since-weekday-2 = ຕັ້ງແຕ່ວັນອັງຄານ
since-weekday-3 = ຕັ້ງແຕ່ວັນພຸດ
since-weekday-4 = ຕັ້ງແຕ່ວັນພະຫັດ
since-weekday-5 = ຕັ້ງແຕ່ວັນສຸກ
since-weekday-6 = ຕັ້ງແຕ່ວັນເສົາ
since-weekday-7 = ຕັ້ງແຕ່ວັນອາທິດ
since-date = ຕັ້ງແຕ່ວັນທີ { $date }

## The morning digest

digest-title = ມື້ນີ້: ລູກຄ້າທີ່ຕ້ອງໂທຫາ { $count } ຄົນ
digest-end =
    ລາຍຊື່ທັງໝົດຂອງທ່ານ: { $link }
    ທ່ານປິດອີເມວນີ້ໄດ້ໃນໂປຣໄຟລ໌ຂອງທ່ານ.

## Logging a contact

contact-log = ບັນທຶກການຕິດຕໍ່
contact-outcome = ຜົນການຕິດຕໍ່
contact-outcome-reached = ຕິດຕໍ່ໄດ້
contact-outcome-no_answer = ບໍ່ຕອບຮັບ
contact-note = ສິ່ງທີ່ໄດ້ລົມກັນ
contact-channel = ຊ່ອງທາງ
channel-call = ໂທລະສັບ
channel-whatsapp = WhatsApp
channel-sms = SMS
channel-email = ອີເມວ
channel-meeting = ພົບກັນ
contact-no-follow-up = ບໍ່ວາງແຜນ
contact-completes = ຖືວ່າວຽກ “{ $title }” ສຳເລັດແລ້ວ
contact-save = ບັນທຶກຜົນການຕິດຕໍ່
done-contact-logged = ບັນທຶກການຕິດຕໍ່ແລ້ວ.

## Tasks

task-next-step = ວຽກຕໍ່ໄປ
task-follow-up = ຕິດຕໍ່ຄືນ
task-title = ສິ່ງທີ່ຕ້ອງເຮັດ
task-title-hint = ສົ່ງແຜນຜັງຫ້ອງ
task-due = ກຳນົດເວລາ
task-reminder = ເຕືອນ
task-remind-0 = ເມື່ອຮອດກຳນົດ
task-remind-15 = ລ່ວງໜ້າ 15 ນາທີ
task-remind-60 = ລ່ວງໜ້າ 1 ຊົ່ວໂມງ
task-remind-1440 = ລ່ວງໜ້າ 1 ມື້
task-plan = ວາງແຜນ
task-complete = ສຳເລັດ
task-complete-named = ໝາຍວ່າສຳເລັດ: { $title }
later-in_two_hours = ອີກ 2 ຊົ່ວໂມງ
later-tomorrow = ມື້ອື່ນ
later-in_three_days = ອີກ 3 ມື້
later-in_a_week = ອີກ 1 ອາທິດ
later-in_a_month = ອີກ 1 ເດືອນ
snooze = ເລື່ອນໄປກ່ອນ
snooze-hint = ລູກຄ້າຈະອອກຈາກໜ້າ “ມື້ນີ້” ແລະ ກັບມາຕາມເວລາທີ່ເລືອກ. ຖ້າມີຫຍັງໃໝ່ ຈະກັບມາໄວກວ່ານັ້ນ.
done-task-planned = ວາງແຜນວຽກຕໍ່ໄປແລ້ວ.
done-task-done = ວຽກສຳເລັດແລ້ວ.
done-task-deleted = ລຶບວຽກແລ້ວ.
done-snoozed = ເລື່ອນການຕິດຕາມລູກຄ້າແລ້ວ.

## Stages and the board

stage-new = ໃໝ່
stage-contacted = ຕິດຕໍ່ແລ້ວ
stage-viewing = ພາເບິ່ງ
stage-offer = ສະເໜີລາຄາ
stage-won = ປິດການຂາຍ
stage-lost = ເສຍລູກຄ້າ
stage-change = ປ່ຽນຂັ້ນຕອນ
stage-move = ຍ້າຍລູກຄ້າ
stage-lost-reason = ເປັນຫຍັງຈຶ່ງເສຍລູກຄ້າ?
stage-lost-reason-hint = ຊື້ບ່ອນອື່ນແລ້ວ
stage-lost-because = ເສຍລູກຄ້າ: { $reason }
done-stage-changed = ປ່ຽນຂັ້ນຕອນແລ້ວ.
board-hint = ລາກບັດໄປຂັ້ນຕອນອື່ນ ຫຼື ກົດ Shift ພ້ອມລູກສອນຊ້າຍ ຫຼື ຂວາ ເມື່ອຢູ່ທີ່ຊື່ໃນບັດ.
board-move = ຍ້າຍ…
board-all = ເບິ່ງທັງໝົດ { $count } ຄົນ

## The team's report

team-new-leads = ລູກຄ້າໃໝ່
team-not-contacted = ຍັງບໍ່ໄດ້ຕິດຕໍ່
team-first-contact = ເວລາກ່ອນຕິດຕໍ່ຄັ້ງທຳອິດ
team-contacts = ການຕິດຕໍ່
team-overdue = ວຽກກາຍກຳນົດ
team-cold = ຂາດການຕິດຕໍ່
team-funnel = ລູກຄ້າໃໝ່ຢູ່ຂັ້ນຕອນໃດ
team-by-agent = ແຍກຕາມນາຍໜ້າ
team-funnel-by-agent = ຂັ້ນຕອນການຂາຍແຍກຕາມນາຍໜ້າ
team-funnel-by-source = ຂັ້ນຕອນການຂາຍແຍກຕາມແຫຼ່ງທີ່ມາ
team-no-source = ບໍ່ລະບຸແຫຼ່ງທີ່ມາ
team-more-sources = ແຫຼ່ງທີ່ມາທີ່ນ້ອຍກວ່ານີ້ຢູ່ໃນໄຟລ໌ CSV.
team-unassigned = ລູກຄ້າທີ່ຍັງບໍ່ມອບໝາຍ
team-method = ລູກຄ້າຖືວ່າຂາດການຕິດຕໍ່ ເມື່ອບໍ່ມີການຕິດຕໍ່ { $count } ມື້ ແລະ ບໍ່ມີວຽກຕໍ່ໄປ. ລູກຄ້າທີ່ຂາດການຕິດຕໍ່ ແລະ ວຽກກາຍກຳນົດແມ່ນຕົວເລກປັດຈຸບັນ. ເວລາກ່ອນຕິດຕໍ່ຄັ້ງທຳອິດແມ່ນຄ່າສະເລ່ຍ.

## Settings

settings-general = ທົ່ວໄປ
lead-settings = ສັນຍານ ແລະ ຂີດຈຳກັດ
lead-settings-signals = ສິ່ງທີ່ເຮັດໃຫ້ລູກຄ້າສະແດງໃນໜ້າ “ມື້ນີ້”
lead-settings-routing = ເລືອກຜູ້ຮັບຄຳຂໍຂອງແຕ່ລະໂອກາດ
signal-NEW_REQUEST = ຄຳຂໍໃໝ່
signal-NEW_REQUEST-hint = ມີຄຳຂໍປຶກສາລໍຖ້າຄຳຕອບ.
signal-REPLY = ຄຳຕອບ
signal-REPLY-hint = ລູກຄ້າສົ່ງ SMS ມາ ແລະ ລໍຖ້າຄຳຕອບ.
signal-TASK_DUE = ວຽກຮອດກຳນົດ
signal-TASK_DUE-hint = ຮອດເວລາຂອງວຽກ, ການຕິດຕໍ່ຄືນ ຫຼື ການຕິດຕາມທີ່ເລື່ອນໄວ້.
signal-PRICE_DROP = ລາຄາຫຼຸດ
signal-PRICE_DROP-hint = ອະສັງຫາທີ່ລູກຄ້າເຄີຍເບິ່ງ ຫຼື ມັກ ໄດ້ຫຼຸດລາຄາ.
signal-FAVORITE = ລາຍການທີ່ມັກໃໝ່
signal-FAVORITE-hint = ລູກຄ້າເພີ່ມອະສັງຫາໃສ່ລາຍການທີ່ມັກ.
signal-REPEAT_VIEW = ເບິ່ງຊ້ຳ
signal-REPEAT_VIEW-hint = ລູກຄ້າເບິ່ງອະສັງຫາແຫ່ງດຽວຫຼາຍເທື່ອ.
signal-RETURNED = ກັບມາອີກ
signal-RETURNED-hint = ລູກຄ້າກັບມາເຄື່ອນໄຫວຫຼັງຈາກງຽບໄປໄລຍະໜຶ່ງ.
signal-MANY_VIEWS = ເບິ່ງຫຼາຍ
signal-MANY_VIEWS-hint = ລູກຄ້າເບິ່ງອະສັງຫາຫຼາຍແຫ່ງ.
signal-MANY_VISITS = ເຂົ້າຊົມເລື້ອຍ
signal-MANY_VISITS-hint = ລູກຄ້າເຂົ້າເວັບໄຊເລື້ອຍໆ.
signal-NEW_MATCH = ອະສັງຫາໃໝ່ທີ່ເໝາະສົມ
signal-NEW_MATCH-hint = ມີອະສັງຫາໃໝ່ກົງກັບທີ່ລູກຄ້າຊອກຫາ.
lead-setting-signalsOff = ສັນຍານທີ່ປິດໄວ້
lead-setting-priceDropPercent = ຫຼຸດລົງຢ່າງໜ້ອຍ (%)
lead-setting-repeatViews = ຈຳນວນເທື່ອທີ່ເບິ່ງອະສັງຫາແຫ່ງດຽວ
lead-setting-repeatViewDays = ໄລຍະນັບການເບິ່ງ (ມື້)
lead-setting-quietDays = ຈຳນວນມື້ທີ່ງຽບໄປ
lead-setting-listingsInADay = ຈຳນວນອະສັງຫາໃນ 24 ຊົ່ວໂມງ
lead-setting-listingsInAWeek = ຫຼື ຈຳນວນອະສັງຫາໃນ 7 ມື້
lead-setting-visits = ຈຳນວນຄັ້ງທີ່ເຂົ້າຊົມ
lead-setting-visitDays = ໄລຍະນັບການເຂົ້າຊົມ (ມື້)
lead-setting-signalDays = ຈຳນວນມື້ທີ່ສັນຍານຢູ່ໃນໜ້າ “ມື້ນີ້”
lead-setting-answerMinutes = ເວລາໃຫ້ຕອບຄຳຂໍ (ນາທີ)
lead-setting-answerMinutes-hint = ຫຼັງຈາກນັ້ນ ລູກຄ້າຈະຖືກມອບໃຫ້ນາຍໜ້າຄົນຕໍ່ໄປ ແລ້ວຈຶ່ງໃຫ້ຜູ້ດູແລ. ນັບສະເພາະໂມງເຮັດວຽກ. ປະຫວ່າງໄວ້ຖ້າບໍ່ຈຳກັດ.
lead-setting-dayStartsAt = ໂມງເລີ່ມວຽກ
lead-setting-dayEndsAt = ໂມງເລີກວຽກ
lead-setting-coldAfterDays = ຈຳນວນມື້ກ່ອນຖືວ່າລູກຄ້າຂາດການຕິດຕໍ່
lead-setting-messagesPerDay = ຈຳນວນຂໍ້ຄວາມທີ່ຄົນໜຶ່ງສົ່ງໄດ້ຕໍ່ມື້
lead-setting-helpAnswer = ຄຳຕອບຕໍ່ HELP
lead-setting-helpAnswer-hint = ເບີໜຶ່ງໄດ້ຮັບບໍ່ເກີນມື້ລະເທື່ອ. ຖ້າປະຫວ່າງ ຈະໃຊ້ຂໍ້ຄວາມມາດຕະຖານທີ່ບອກຊື່ບໍລິສັດ ແລະ ວິທີເຊົາຮັບ.
lead-setting-currency = ສະກຸນເງິນໃນການຄົ້ນຫາຂອງລູກຄ້າ
lead-setting-currency-hint = ຖ້າປະຫວ່າງ ຈະໃຊ້ສະກຸນເງິນຂອງອະສັງຫາສ່ວນໃຫຍ່.
lead-setting-keepsUnmatchedActivity = ເກັບການເຄື່ອນໄຫວໃນເວັບໄຊທີ່ບໍ່ກົງກັບລູກຄ້າຄົນໃດ
lead-setting-keepsUnmatchedActivity-hint = ຈະເກັບໄວ້ 30 ມື້ ແລະ ສະແດງໃນຟີດເມື່ອເຊື່ອມກັບລູກຄ້າແລ້ວ. ນະໂຍບາຍຄວາມເປັນສ່ວນຕົວຂອງເວັບໄຊທ່ານຄວນແຈ້ງເລື່ອງນີ້. ຖ້າປິດຕົວເລືອກນີ້ ຂໍ້ມູນທີ່ລໍຖ້າຢູ່ຈະຖືກລຶບ.
stages = ຂັ້ນຕອນ
stages-hint = ຂັ້ນຕອນທຳອິດ ແລະ ສອງຂັ້ນຕອນສຸດທ້າຍປ່ຽນຊື່ໄດ້ ແຕ່ຍ້າຍ ຫຼື ລຶບບໍ່ໄດ້. ຈະລຶບຂັ້ນຕອນໄດ້ເມື່ອບໍ່ມີລູກຄ້າຢູ່ໃນນັ້ນ.
stage-add = ເພີ່ມຂັ້ນຕອນ
stage-remove = ລຶບ
stage-remove-of = ລຶບ “{ $name }”
stage-up-of = ຍ້າຍ “{ $name }” ຂຶ້ນ
stage-name-of = ຊື່ຂອງຂັ້ນຕອນ “{ $name }”
routing-everyone = ຄຳຂໍຈະແບ່ງໃຫ້ນາຍໜ້າທຸກຄົນຕາມຜຽນ
routing-agents = ຄຳຂໍຈະມອບໃຫ້ { $names }
routing-hint = ຖ້າບໍ່ໄດ້ເລືອກໃຜ ຫຼື ຜູ້ທີ່ເລືອກບໍ່ມີໃຜພ້ອມຮັບ ຄຳຂໍຈະແບ່ງໃຫ້ນາຍໜ້າທຸກຄົນຕາມຜຽນ.

lead-never-contacted = ບໍ່ເຄີຍ
