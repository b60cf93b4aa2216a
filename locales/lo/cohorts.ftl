## A sales file

upload-title = ອັບໂຫຼດຂໍ້ມູນການຂາຍ
upload-list = ອັບໂຫຼດລາຍຊື່
upload-date = ວັນທີຂາຍ
upload-date-hint = ນັບສະເພາະແຖວຂອງວັນທີນີ້.
upload-date-order = ຮູບແບບວັນທີໃນໄຟລ໌
upload-date-order-detect = ກວດຫາອັດຕະໂນມັດ
date-order-dmy = ວັນ/ເດືອນ/ປີ (31/12/2026)
date-order-mdy = ເດືອນ/ວັນ/ປີ (12/31/2026)
upload-nothing-sent = ຂັ້ນຕອນນີ້ຍັງບໍ່ມີການສົ່ງ.

## Cohorts

cohorts = ກຸ່ມຜູ້ຊື້
cohorts-empty = ຍັງບໍ່ມີຜູ້ຊື້
cohorts-empty-next = ອັບໂຫຼດຂໍ້ມູນການຂາຍຂອງມື້ໜຶ່ງ ແລ້ວຜູ້ຊື້ມື້ນັ້ນຈະໄດ້ຮັບຂໍ້ຄວາມທຳອິດ.
cohorts-empty-scan = ການສະແກນປະຈຳວັນຈະດຶງຜູ້ຊື້ຂອງແຕ່ລະມື້ມາໃນມື້ຖັດໄປ. ທ່ານອັບໂຫຼດຂໍ້ມູນການຂາຍເອງກໍໄດ້.
list = ລາຍຊື່
list-empty = ຍັງບໍ່ມີລາຍຊື່
list-empty-next = ອັບໂຫຼດໄຟລ໌ທີ່ມີຖັນ ISDN. ລາຍຊື່ເປັນສ່ວນໜຶ່ງຂອງສິ່ງທີ່ຕ້ອງອະນຸມັດ.
cohort-use-list = ໃຊ້ລາຍຊື່ນີ້
cohort-title = ຜູ້ຊື້ວັນທີ { $date }
cohort-preview-title = ຕົວຢ່າງ: ຜູ້ຊື້ວັນທີ { $date }
cohort-status-BUILDING = ກຳລັງອ່ານ
cohort-status-READY = ພ້ອມແລ້ວ
cohort-status-FAILED = ລົ້ມເຫຼວ
cohort-reading = ກຳລັງອ່ານ: ໄດ້ { $count } ແຖວແລ້ວ.
cohort-members = ຜູ້ຊື້ { $count } ຄົນ
cohort-nobody-new = ຜູ້ຊື້ທັງໝົດນີ້ຢູ່ໃນກຸ່ມຂອງວັນທີນີ້ແລ້ວ, ຈຶ່ງບໍ່ສົ່ງ SMS ຊ້ຳຫາໃຜ.
cohort-rows = ແຖວທີ່ອ່ານແລ້ວ
cohort-unfiltered = ໄຟລ໌ນີ້ບໍ່ມີຖັນທີ່ໃຊ້ແຍກການຂາຍອອນລາຍ ຈຶ່ງນັບທຸກແຖວ. ກະລຸນາກວດວ່າມີແຕ່ການຂາຍອອນລາຍ.
cohort-undated = ບໍ່ມີຖັນໃດຖືກໃຊ້ເປັນວັນທີຂາຍ ຈຶ່ງນັບທຸກແຖວ. ກະລຸນາກວດວ່າໄຟລ໌ມີແຕ່ການຂາຍຂອງມື້ນີ້.
cohort-confirm = ເລີ່ມສົ່ງຫາຜູ້ຊື້ { $count } ຄົນ
cohort-another-file = ເລືອກໄຟລ໌ອື່ນ
done-cohort-started = ກຳລັງສ້າງກຸ່ມ. ຂໍ້ຄວາມທຳອິດຈະສົ່ງທັນທີທີ່ຢູ່ໃນຊ່ວງເວລາສົ່ງ.
cohort-cancel = ຍົກເລີກກຸ່ມນີ້
cohort-cancel-question = ຂໍ້ຄວາມທີ່ຍັງບໍ່ໄດ້ສົ່ງຂອງກຸ່ມນີ້ຈະບໍ່ຖືກສົ່ງ. ຜູ້ທີ່ຍັງບໍ່ໄດ້ຮັບຂໍ້ຄວາມເລີຍສາມາດຢູ່ໃນກຸ່ມອື່ນຂອງວັນທີນີ້ໄດ້.
cohort-cancel-answer = ຍົກເລີກຖາວອນ
done-cohort-cancelled = ຍົກເລີກກຸ່ມແລ້ວ.
left-out-other_day = ຂາຍໃນມື້ອື່ນ
left-out-not_online = ບໍ່ແມ່ນການຂາຍອອນລາຍ
left-out-unreadable_date = ອ່ານວັນທີບໍ່ໄດ້
left-out-no_number = ບໍ່ມີເບີໂທ
left-out-invalid_number = ບໍ່ແມ່ນເບີມືຖືພາຍໃນປະເທດ
left-out-repeated = ຜູ້ຊື້ຊ້ຳກັນ
left-out-already_in_cohort = ຢູ່ໃນກຸ່ມຂອງວັນທີນີ້ແລ້ວ
left-out-several_numbers = ມີຫຼາຍເບີມືຖືໃນຊ່ອງດຽວ
left-out-do_not_contact = ຖືກໝາຍວ່າຫ້າມຕິດຕໍ່ໃນໄຟລ໌
left-out-hidden = ຖືກເຊື່ອງໄວ້ໃນຕາຕະລາງ
left-out-erased = ລຶບຂໍ້ມູນຕາມຄຳຂໍແລ້ວ ແລະ ຕອນນີ້ຫ້າມສົ່ງ SMS ຫາ

## Runs

run-status-SCHEDULED = ກຳນົດເວລາແລ້ວ
run-status-PREPARING_TARGET = ກຳລັງເລືອກຜູ້ຮັບ
run-status-RETRY_WAIT = ລໍຖ້າລອງໃໝ່
run-status-HELD = ໂຈະໄວ້
run-status-SENDING = ກຳລັງສົ່ງ
run-status-COMPLETED = ສຳເລັດ
run-status-CANCELLED = ຍົກເລີກແລ້ວ
run-status-EXPIRED = ກາຍກຳນົດ
run-due = ກຳນົດສົ່ງ { $time }
run-sent = ສົ່ງແລ້ວ { $count }
run-after-d3 = ຈະກຳນົດເວລາຫຼັງຈາກສົ່ງ D3 ແລ້ວ.
run-not-needed = ບໍ່ຈຳເປັນ: ບໍ່ເຫຼືອໃຜໃຫ້ເຕືອນ.
run-release = ປ່ອຍ
run-release-question = ຈະມີສູງສຸດ { $count } ຄົນໄດ້ຮັບຂໍ້ຄວາມນີ້.
run-release-answer = ປ່ອຍ ແລະ ສົ່ງ
run-release-by-another = ຕ້ອງໃຫ້ຄົນອື່ນເປັນຜູ້ປ່ອຍ.
run-drop = ງົດສົ່ງ
run-drop-question = ຂໍ້ຄວາມນີ້ ແລະ ຂໍ້ຄວາມຕໍ່ໆໄປຈະບໍ່ຖືກສົ່ງຫາກຸ່ມນີ້ເລີຍ.
run-drop-retry-question = ຂໍ້ຄວາມທີ່ສັ່ງໃຫ້ສົ່ງຄືນຈະຖືກງົດ. ສ່ວນທີ່ເຫຼືອຂອງກຸ່ມຈະສືບຕໍ່.
run-overtaken = { $count } ຂໍ້ຄວາມໃນນີ້ຈະບໍ່ຖືກສົ່ງຄືນ ເພາະຜູ້ຮັບຢູ່ໃນຮອບສົ່ງຕໍ່ໄປແລ້ວ.
run-drop-answer = ງົດສົ່ງຖາວອນ
done-run-released = ປ່ອຍຮອບສົ່ງແລ້ວ.
done-run-dropped = ງົດຮອບສົ່ງແລ້ວ.
login-LOGGED_IN = ເຂົ້າລະບົບແລ້ວ: ບໍ່ສົ່ງ SMS
login-NOT_LOGGED_IN = ຍັງບໍ່ເຂົ້າລະບົບ
login-UNKNOWN = ບໍ່ຮູ້ສະຖານະເຂົ້າລະບົບ: ບໍ່ສົ່ງ SMS
login-NOT_FOUND = ບໍ່ມີໃນ OCS: ບໍ່ສົ່ງ SMS

## One run

run-progress = ຄວາມຄືບໜ້າ
run-no-messages = ຍັງບໍ່ມີຂໍ້ຄວາມ
run-no-messages-next = ຮອບສົ່ງຈະເລືອກຜູ້ຮັບເມື່ອເລີ່ມ. ຈາກນັ້ນແຕ່ລະຂໍ້ຄວາມຈະສະແດງຢູ່ນີ້.
run-unknown-hint = ຂໍ້ຄວາມທີ່ບໍ່ຮູ້ຜົນອາດໄປຮອດເກດເວແລ້ວ ຫຼື ບໍ່ກໍໄດ້. ຈະສົ່ງຄືນກໍຕໍ່ເມື່ອຜູ້ດູແລສັ່ງ; ລາຍງານການສົ່ງທີ່ມາຊ້າຍັງອາດຢືນຢັນຜົນໄດ້.
run-order-retry-failed = ສົ່ງອັນທີ່ລົ້ມເຫຼວຄືນ
run-order-resend-unknown = ສົ່ງອັນທີ່ບໍ່ຮູ້ຜົນຄືນ
run-order-count-unknown-as-sent = ນັບອັນທີ່ບໍ່ຮູ້ຜົນວ່າສົ່ງແລ້ວ
run-question-retry-failed = ຈະສົ່ງ { $count } ຂໍ້ຄວາມທີ່ລົ້ມເຫຼວຄືນ.
run-question-resend-unknown = { $count } ຄົນອາດໄດ້ຮັບຂໍ້ຄວາມນີ້ສອງເທື່ອ.
run-question-count-unknown-as-sent = { $count } ຂໍ້ຄວາມຈະນັບວ່າສົ່ງແລ້ວ ແລະ ຈະບໍ່ສົ່ງອີກ.
done-run-order = ດຳເນີນການແລ້ວ { $count } ຂໍ້ຄວາມ.
done-run-order-nothing = ບໍ່ເຫຼືອຂໍ້ຄວາມສຳລັບຄຳສັ່ງນີ້. ອາດມີຄົນສັ່ງໄປແລ້ວ.
lineage = ຂໍ້ຄວາມຂອງຜູ້ຊື້ກຸ່ມນີ້
lineage-cohort = ກຸ່ມ
lineage-target = ຜູ້ຮັບ { $count } ຄົນ
lineage-key = ຄີຂອງຮອບສົ່ງ
lineage-source-snapshot = ອ່ານຈາກ snapshot
lineage-snapshot = Snapshot ຂອງຮອບນີ້

## Rehearsal

rehearse = ຈຳລອງ
rehearse-day = ຈຳລອງກັບຖານຂໍ້ມູນການຂາຍ
rehearsal = ສິ່ງທີ່ຄາດວ່າຈະສົ່ງ
rehearsal-recipients = ຜູ້ຮັບ
rehearsal-at-most = ບໍ່ເກີນ { $value }
rehearsal-outdated = ຕົວເລກເຫຼົ່ານີ້ເປັນຂອງສະບັບທີ { $revision }. ອັບໂຫຼດໄຟລ໌ອີກເທື່ອເພື່ອເບິ່ງຕົວເລກໃໝ່.
rehearsal-held = ຈຳນວນນີ້ເກີນຂີດຈຳກັດ, ຮອບສົ່ງຈຶ່ງຈະຕ້ອງລໍຖ້າອີກຄົນໜຶ່ງຕັດສິນ.
rehearsal-repeat = ຜູ້ຊື້ເຫຼົ່ານີ້ເກືອບທັງໝົດເຄີຍຢູ່ໃນກຸ່ມຂອງ 30 ມື້ຜ່ານມາ. ໄຟລ໌ນີ້ຖືກຕ້ອງບໍ? ຮອບສົ່ງຂອງໄຟລ໌ນີ້ຈະຖືກໂຈະໄວ້.

## Results

results = ຜົນໄດ້ຮັບ
results-parts = ຈຳນວນທ່ອນ
results-cost = ຄ່າໃຊ້ຈ່າຍ
funnel-bought = ຊື້ແລ້ວ
funnel-listed = ຢູ່ໃນລາຍຊື່
funnel-d0 = ໄດ້ຮັບຄຳຂອບໃຈ (D0)
funnel-logged-in-by-d3 = ເຂົ້າລະບົບກ່ອນ D3
funnel-d3 = ໄດ້ຮັບການເຕືອນຄັ້ງທຳອິດ (D3)
funnel-logged-in-by-d5 = ເຂົ້າລະບົບກ່ອນ D5
funnel-d5 = ໄດ້ຮັບການເຕືອນຄັ້ງສຸດທ້າຍ (D5)
funnel-pending = ຍັງບໍ່ໄດ້ກວດ { $count } ຄົນ
funnel-of-checked = ຕັ້ງແຕ່ D3 ເປັນຕົ້ນໄປ ສັດສ່ວນຄິດໄລ່ຈາກຜູ້ທີ່ກວດແລ້ວເທົ່ານັ້ນ.
coming-runs = ຮອບສົ່ງຕໍ່ໄປ
coming-runs-none = ຍັງບໍ່ມີກຳນົດສົ່ງ.
scan = ການສະແກນປະຈຳວັນ
scan-now = ສະແກນດຽວນີ້
scan-last-day = ອ່ານຮອດວັນທີ
scan-next = ສະແກນເທື່ອຕໍ່ໄປ

run-gateway = ເກດເວ
