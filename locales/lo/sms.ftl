delivery-queued = ຢູ່ໃນຄິວ
delivery-sending = ກຳລັງສົ່ງ
delivery-sent = ສົ່ງແລ້ວ
delivery-delivered = ສົ່ງຮອດແລ້ວ
delivery-failed = ລົ້ມເຫຼວ
delivery-unknown = ບໍ່ຮູ້ຜົນ
delivery-skipped = ຂ້າມໄປ
delivery-reason-opted_out = ເຊົາຮັບ SMS ແລ້ວ
delivery-reason-do_not_contact = ຖືກໝາຍວ່າຫ້າມຕິດຕໍ່
delivery-reason-frequency_cap = ເກີນຈຳນວນ SMS ສູງສຸດຕໍ່ເບີ
delivery-reason-campaign_stopped = ແຄມເປນຖືກຢຸດ
delivery-reason-dropped = ຮອບສົ່ງຖືກງົດ ຫຼື ກຸ່ມຂອງມັນຖືກຍົກເລີກ
delivery-reason-restored = ຖານຂໍ້ມູນຖືກກູ້ຄືນຈາກຂໍ້ມູນສຳຮອງ; ຂໍ້ຄວາມອາດສົ່ງໄປແລ້ວຫຼັງການສຳຮອງ
delivery-reason-refused = ເກດເວປະຕິເສດ
delivery-reason-undeliverable = ເຄືອຂ່າຍສົ່ງບໍ່ຮອດ
delivery-reason-reply_unclear = ຄຳຕອບຂອງເກດເວສູນຫາຍ ຫຼື ບໍ່ຈະແຈ້ງ
delivery-reason-worker_lost = Worker ຢຸດໃນຂະນະທີ່ກຳລັງສົ່ງ
delivery-reason-counted_as_sent = ຜູ້ດູແລນັບວ່າສົ່ງແລ້ວ
delivery-reason-already_texted = ເບີນີ້ໄດ້ຮັບຂໍ້ຄວາມດຽວກັນແລ້ວພາຍໃນ 12 ຊົ່ວໂມງ
delivery-reason-logged_in_since = OCS ບໍ່ໄດ້ລະບຸອີກແລ້ວວ່າເບີນີ້ຍັງບໍ່ເຂົ້າລະບົບ
delivery-reason-overtaken = ຂໍ້ຄວາມລຳດັບຫຼັງຖືກສົ່ງໄປກ່ອນແລ້ວ
delivery-reason-cancelled = ຖືກຍົກເລີກ
delivery-reason-replied_first = ລູກຄ້າຕອບມາກ່ອນ
delivery-reason-may_have_opted_out = ຫຼັງຈາກຂຽນແລ້ວ ລູກຄ້າອາດໄດ້ຂໍເຊົາຮັບ
delivery-reason-number_changed = ເບີຂອງລູກຄ້າປ່ຽນແລ້ວ
delivery-reason-author_disabled = ບັນຊີຂອງຜູ້ຂຽນຖືກປິດໃຊ້ງານແລ້ວ
delivery-reason-too_late = ສົ່ງອອກບໍ່ທັນເວລາ
delivery-reason-dropped_after_restore = ຖືກຍົກເລີກຕອນກູ້ຄືນຖານຂໍ້ມູນ

## Numbers

numbers-intro = ເປັນຫຍັງເບີນີ້ຈຶ່ງໄດ້ຮັບ ຫຼື ບໍ່ໄດ້ຮັບ SMS? ທຸກການຄົ້ນຫາຈະບັນທຶກໃນປະຫວັດການໃຊ້ງານ.
numbers-look-up = ຄົ້ນຫາ
story-in-no-cohort = ເບີນີ້ບໍ່ຢູ່ໃນກຸ່ມ ຫຼື ເສັ້ນທາງໃດ
story-in-no-cohort-next = ເບີນີ້ບໍ່ມີໃນການຂາຍອອນລາຍທີ່ແຄມເປນໄດ້ອ່ານ ແລະ ບໍ່ມີໃນລາຍຊື່ໃດ. ໜ້າຂອງກຸ່ມຈະສະແດງແຖວທີ່ຖືກປະຕິເສດ.
story-sale = ການຂາຍ { $id }
story-not-in-d3 = ບໍ່ສົ່ງ SMS: ກວດຄືນສະເພາະຜູ້ທີ່ຖືກເລືອກສຳລັບ D3.
story-not-approved = ຍັງບໍ່ສົ່ງ SMS: ແຄມເປນຍັງບໍ່ໄດ້ຮັບອະນຸມັດ.
story-waits-for = ຍັງບໍ່ສົ່ງ SMS: ກຳລັງລໍຖ້າ { $day }.
story-opt-out = ເຊົາຮັບ SMS
story-opt-in = ກັບມາຮັບ SMS
story-handed-over = ສົ່ງໃຫ້ເກດເວແລ້ວ
story-open-run = ເບິ່ງຮອບສົ່ງ
story-do-not-contact = ລູກຄ້າທີ່ໃຊ້ເບີນີ້ຖືກໝາຍວ່າຫ້າມຕິດຕໍ່ ເບີນີ້ຈຶ່ງບໍ່ໄດ້ຮັບ SMS.
story-erased = ເບີນີ້ເຊົາຮັບ SMS ຢູ່ແລ້ວຕອນທີ່ຂໍ້ມູນຂອງເຈົ້າຂອງເບີຖືກລຶບ. ການເຊົາຮັບນັ້ນຍັງມີຜົນ.
opt-outs = ເບີທີ່ເຊົາຮັບ SMS
opt-outs-empty = ຍັງບໍ່ມີໃຜເຊົາຮັບ SMS
opt-outs-empty-next = ຜູ້ຮັບເຊົາຮັບໄດ້ໂດຍຕອບວ່າ STOP. ຖ້າຈະບັນທຶກແທນ ໃຫ້ຄົ້ນຫາເບີຂອງລາວ.
opt-outs-import = ນຳເຂົ້າເບີທີ່ເຊົາຮັບ
opt-out-record = ໃຫ້ເບີນີ້ເຊົາຮັບ SMS
opt-in-record = ໃຫ້ກັບມາຮັບ SMS
opt-out-by = { $person } ບັນທຶກໃຫ້ເຊົາຮັບ SMS
opt-in-by = { $person } ບັນທຶກໃຫ້ກັບມາຮັບ SMS
opt-out-by-reply = ເຊົາຮັບ SMS ໂດຍການຕອບກັບ
opt-in-by-reply = ກັບມາຮັບ SMS ໂດຍການຕອບກັບ

## The sandbox gateway

handset-intro = ລະບົບທົດລອງເກັບທຸກ SMS ໄວ້ແທນການສົ່ງ. ນີ້ແມ່ນສິ່ງທີ່ແຕ່ລະເບີຈະໄດ້ຮັບຖ້າສົ່ງແທ້.
handset-number = ເບີໂທ
handset-numbers = ເບີທີ່ສົ່ງຫາຫຼ້າສຸດ
handset-messages = { $count } ຂໍ້ຄວາມ
handset-to = ເຖິງ { $number }
handset-nothing = ເບີນີ້ຍັງບໍ່ໄດ້ຮັບຫຍັງ.
handset-empty = ຍັງບໍ່ມີ SMS
handset-empty-next = ອະນຸມັດແຄມເປນ ແລະ ອັບໂຫຼດຂໍ້ມູນການຂາຍຂອງມື້ໜຶ່ງ.
handset-reply = ຕອບກັບ
done-replied = ໂທລະສັບຈຳລອງຕອບກັບແລ້ວ.
