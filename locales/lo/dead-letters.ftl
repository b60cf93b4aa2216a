## The console

dead-letters-intro = ສິ່ງທີ່ປະມວນຜົນບໍ່ໄດ້ຈະເກັບໄວ້ຢູ່ນີ້ຄົບຖ້ວນ ຈົນກວ່າທ່ານຈະແກ້ໄຂ, ປະມວນຜົນຄືນ ຫຼື ຖິ້ມ.
dead-letters-empty = ບໍ່ມີລາຍການຜິດພາດທີ່ຄ້າງຢູ່
dead-letters-empty-next = ທຸກຢ່າງທີ່ເຂົ້າມາໄດ້ປະມວນຜົນແລ້ວ.
dead-letters-none = ບໍ່ມີລາຍການ
dead-letters-show-all = ສະແດງລາຍການທີ່ຄ້າງຢູ່ທັງໝົດ
dead-letters-search-hint = ID ຫຼື ຄຳໃດກໍໄດ້ໃນເນື້ອໃນ
dead-letters-first-seen = ພົບເທື່ອທຳອິດ
dead-letters-last-seen = ພົບຫຼ້າສຸດ
dead-letters-reprocess-all = ປະມວນຜົນຄືນທັງໝົດ
dead-letters-reprocess-question = ລອງປະມວນຜົນ { $count } ລາຍການນີ້ຄືນໂດຍບໍ່ແກ້ໄຂບໍ?
dead-letters-reprocess-selected = ປະມວນຜົນອັນທີ່ເລືອກຄືນ
dead-letter-state = ສະຖານະ
dead-letter-state-open = ຄ້າງຢູ່
dead-letter-state-retrying = ກຳລັງລອງໃໝ່
dead-letter-state-resolved = ແກ້ໄຂແລ້ວ
dead-letter-state-discarded = ຖິ້ມແລ້ວ
done-reprocessing =
    { $count ->
        [0] ມີຄົນອື່ນຈັດການແລ້ວ.
       *[other] ສົ່ງລາຍການຜິດພາດ { $count } ລາຍການກັບໄປໃຫ້ worker ແລ້ວ.
    }

dead-letter-source = ແຫຼ່ງ
dead-letter-source-activity = ການເຄື່ອນໄຫວໃນໜ້າຮ້ານ
dead-letter-source-outbox = ກ່ອງຂາອອກ
dead-letter-source-job = ວຽກເບື້ອງຫຼັງ
job-replay = ອ່ານຄືນ
job-import_leads = ນຳເຂົ້າລູກຄ້າເປົ້າໝາຍ
job-build_cohort = ສ້າງກຸ່ມ
job-prepare_run = ເລືອກຜູ້ຮັບ
job-send_run = ສົ່ງ SMS
job-notify = ສົ່ງອີເມວຫານາຍໜ້າ

## A bulk retry

retry-rate = ຄວາມໄວ
retry-rate-full = ໄວທີ່ສຸດ
retry-rate-per-second = { $count } ຕໍ່ວິນາທີ
retry-running = ກຳລັງປະມວນຜົນຄືນ { $count } ລາຍການ
retry-finished = ການລອງໃໝ່ { $count } ລາຍການສິ້ນສຸດແລ້ວ
retry-counts = ແກ້ໄຂແລ້ວ: { $resolved }. ລົ້ມເຫຼວອີກ: { $failed }. ຍັງເຫຼືອ: { $waiting }. ຍົກເລີກ: { $cancelled }.
retry-cancel = ຍົກເລີກສ່ວນທີ່ເຫຼືອ
done-retry-cancelled = ລາຍການຜິດພາດ { $count } ລາຍການກັບມາຄ້າງຢູ່ຄືເກົ່າ.

## One dead letter

dead-letter-title = ລາຍການຜິດພາດ
dead-letter-cause = ສາເຫດ
dead-letter-origin = ທີ່ມາ
dead-letter-received = ໄດ້ຮັບເມື່ອ
dead-letter-via = ໄດ້ຮັບຜ່ານ
dead-letter-topic = Topic
dead-letter-origin-name =
    { $source ->
        [outbox] ປາຍທາງ
        [job] ວຽກ
       *[activity] Topic
    }
dead-letter-code = ລະຫັດ
dead-letter-from-kafka = Kafka, ພາທິຊັນ { $partition }, offset { $offset }
dead-letter-from-http = HTTP
dead-letter-no-tenant = ບໍ່ມີ: ເຫັນໄດ້ສະເພາະຜູ້ຄຸມລະບົບ
dead-letter-payload = ເນື້ອໃນ
dead-letter-correct-hint = ແກ້ໄຂລາຍການຢູ່ນີ້. ຕົ້ນສະບັບຍັງເກັບໄວ້.
dead-letter-correct = ບັນທຶກ ແລະ ປະມວນຜົນຄືນ
dead-letter-difference = ສ່ວນທີ່ແກ້ໄຂ
dead-letter-reprocess = ປະມວນຜົນຄືນ
dead-letter-reprocess-as-is = ປະມວນຜົນຄືນໂດຍບໍ່ແກ້ໄຂ
dead-letter-discard = ຖິ້ມ
dead-letter-discard-question =
    { $source ->
        [outbox] ເຫດການນີ້ຈະບໍ່ໄປເຖິງປາຍທາງເລີຍ.
        [job] ວຽກນີ້ຈະຖືກຍົກເລີກຖາວອນ.
       *[activity] ລາຍການນີ້ຈະບໍ່ເຂົ້າຟີດເລີຍ.
    }
dead-letter-discard-reason = ເປັນຫຍັງຈຶ່ງຖິ້ມ?
dead-letter-discard-answer = ຖິ້ມ
dead-letter-attempts = ການລອງ
dead-letter-failed-again = ລົ້ມເຫຼວອີກ
dead-letter-try-again = ລອງໃໝ່
dead-letter-open-lead = ເປີດຟີດຂອງ { $name }
done-discarded = ຖິ້ມລາຍການຜິດພາດແລ້ວ.
dead-letter-advice =
    { $code ->
        [ACTIVITY_NOT_JSON] ລາຍການນີ້ເສຍຫາຍ. ແກ້ໄຂເນື້ອໃນຖ້າທ່ານຮູ້ຄວາມໝາຍຂອງມັນ ຫຼື ຖິ້ມໄປ.
        [ACTIVITY_TOPIC_UNKNOWN] ຂໍໃຫ້ຜູ້ຄຸມລະບົບເພີ່ມ topic ໃສ່ [activity] ໃນການຕັ້ງຄ່າ ແລ້ວປະມວນຜົນຄືນ.
        [ACTIVITY_ACTION_NUMERIC] ຂຽນຊື່ຂອງການກະທຳ ຫຼື ຂໍໃຫ້ຜູ້ຄຸມລະບົບລະບຸຊື່ໃນ activity.action_types ແລ້ວປະມວນຜົນຄືນ.
        [DESTINATION_UNREACHABLE] ກວດວ່າປາຍທາງເຮັດວຽກຢູ່ ແລະ ທີ່ຢູ່ຖືກຕ້ອງ ແລ້ວປະມວນຜົນຄືນ.
        [DESTINATION_TIMEOUT] ກວດວ່າເປັນຫຍັງປາຍທາງຈຶ່ງຊ້າ ແລ້ວປະມວນຜົນຄືນ.
        [DESTINATION_FAILED] ຊອກຫາສາເຫດໃນ log ຂອງປາຍທາງ ແລ້ວປະມວນຜົນຄືນ.
        [DESTINATION_REFUSED] ກວດທີ່ຢູ່, ລະຫັດລັບ ແລະ ສິດຂອງປາຍທາງ ແລ້ວປະມວນຜົນຄືນ.
        [CRM_SIGN_IN_FAILED] ກວດ client id ແລະ ລະຫັດລັບຂອງ CRM ໃນ ການເຊື່ອມຕໍ່ ແລ້ວປະມວນຜົນຄືນ.
        [EVENT_UNROUTABLE] ຜູກຄິວໃສ່ exchange ແລ້ວປະມວນຜົນຄືນ.
        [BROKER_REFUSED] ກວດສິດຂອງຜູ້ໃຊ້ ແລະ exchange ໃນ ການເຊື່ອມຕໍ່ ແລ້ວປະມວນຜົນຄືນ.
        [KAFKA_UNAVAILABLE] ຂໍໃຫ້ຜູ້ຄຸມລະບົບກວດ broker ແລະ topic ແລ້ວປະມວນຜົນຄືນ.
        [MAIL_NOT_SENT] ຂໍໃຫ້ຜູ້ຄຸມລະບົບກວດເຊີບເວີອີເມວ ແລ້ວປະມວນຜົນຄືນ. ນາຍໜ້າໄດ້ຮັບການແຈ້ງເຕືອນໃນ Leadline ແລ້ວ.
        [JOB_FAILED] ແຈ້ງເລື່ອງນີ້ໃຫ້ຜູ້ຄຸມລະບົບ ແລະ ປະມວນຜົນຄືນເມື່ອແກ້ໄຂແລ້ວ. ຖ້າຖິ້ມ ວຽກນີ້ຈະຖືກລົ້ມເລີກ.
       *[other] ແກ້ໄຂຊ່ອງຂໍ້ມູນ ແລ້ວປະມວນຜົນຄືນ. ຖ້າຍັງເກີດອີກເລື້ອຍໆ ໃຫ້ແຈ້ງຜູ້ພັດທະນາໜ້າຮ້ານ.
    }

## What became of a record

outcome-appended = ເພີ່ມເຂົ້າຟີດແລ້ວ
outcome-skipped-duplicate = ມີໃນຟີດຢູ່ແລ້ວ
outcome-skipped-unmapped-action = ການກະທຳທີ່ຟີດບໍ່ສະແດງ
outcome-skipped-no-investor = ຈາກຜູ້ເຂົ້າຊົມທົ່ວໄປ
outcome-skipped-no-active-lead = ນັກລົງທຶນບໍ່ໄດ້ເຊື່ອມກັບລູກຄ້າທີ່ຕິດຕາມຢູ່
outcome-dead-lettered = ກາຍເປັນລາຍການຜິດພາດ
outcome-failed = ລົ້ມເຫຼວ
outcome-delivered = ສົ່ງຮອດແລ້ວ
outcome-suppressed = ບໍ່ສົ່ງ: ຖອນຄຳຍິນຍອມແລ້ວ
outcome-completed = ສຳເລັດ

dead-letter-bring-back = ນຳກັບຄືນ
done-brought-back = ລາຍການຜິດພາດນີ້ເປີດອີກແລ້ວ. ປະມວນຜົນຄືນເມື່ອພ້ອມ.
audit-dead_letter-brought_back = ນຳລາຍການຜິດພາດທີ່ຖິ້ມກັບຄືນ
job-export_outcomes = ສົ່ງອອກໄປ ClickHouse
job-test_connection = ການທົດສອບການເຊື່ອມຕໍ່

job-write_activity = ການບັນທຶກກິດຈະກຳ
job-raise_signals = ການຊອກຫາສັນຍານ
job-follow_up = ການຕິດຕາມລູກຄ້າ
job-retry_dead_letters = ການປະມວນຜົນລາຍການຜິດພາດຄືນ
job-scan = ການອ່ານຍອດຂາຍປະຈຳວັນ
job-check_connections = ການກວດການເຊື່ອມຕໍ່
job-advance_journey = ການດຳເນີນເສັ້ນທາງຕໍ່
job-watch_goal = ການຕິດຕາມເປົ້າໝາຍຂອງເສັ້ນທາງ
job-send_message = ການສົ່ງ SMS ດ່ຽວ
job-join_replies = ການລວມຄຳຕອບຍາວ
job-apply_receipts = ການນຳໃຊ້ລາຍງານການສົ່ງ
job-dispatch = ການສົ່ງເຫດການ
job-reconcile = ການທຽບກັບ CRM
job-prune = ການລຶບຂໍ້ມູນເກົ່າ
