## Duplicates

known-title = ຄົນນີ້ອາດເປັນລູກຄ້າເປົ້າໝາຍຢູ່ແລ້ວ
known-client-of = ລູກຄ້າຂອງ { $agent }
likeness-same_investor = ID ນັກລົງທຶນດຽວກັນ
likeness-same_email = ອີເມວດຽວກັນ
likeness-same_phone_and_name = ເບີດຽວກັນ ແລະ ຊື່ຄ້າຍກັນ
likeness-same_phone = ເບີດຽວກັນ
duplicates = ລາຍການຊ້ຳ
duplicates-older = ລາຍການເກົ່າກວ່າ
duplicates-newer = ລາຍການໃໝ່ກວ່າ
duplicates-reason = ສິ່ງທີ່ຄືກັນ
duplicates-compare = ປຽບທຽບ ແລະ ລວມ
duplicates-empty = ບໍ່ມີລາຍການທີ່ອາດຊ້ຳກັນ
duplicates-empty-next = ລູກຄ້າທີ່ມີອີເມວ, ເບີໂທ ຫຼື ID ນັກລົງທຶນດຽວກັນຈະສະແດງຢູ່ນີ້.
done-not-duplicates = ສອງລາຍການນີ້ຈະບໍ່ຖືກສະເໜີວ່າຊ້ຳກັນອີກ.

## Merging

merge = ລວມເຂົ້າກັນ
merge-title = ລວມລູກຄ້າສອງລາຍການ
merge-search = ຊອກຫາລູກຄ້າອີກລາຍການ
merge-search-next = ຄົ້ນຫາດ້ວຍຊື່, ເບີໂທ ຫຼື ອີເມວ.
merge-keeps-everything = ລູກຄ້າທາງຊ້າຍຈະຍັງຢູ່ ພ້ອມການເຄື່ອນໄຫວ, ໝາຍເຫດ, ຄຳຂໍ, ແທັກ ແລະ ປະຫວັດຂອງທັງສອງ. ຂໍ້ມູນທີ່ທ່ານບໍ່ເລືອກຍັງສະແດງໃນລາຍການນັ້ນ ແລະ ຍັງຄົ້ນຫາໄດ້. ລວມແລ້ວຍ້ອນກັບບໍ່ໄດ້.
merge-confirm = ລວມລູກຄ້າເຫຼົ່ານີ້
merge-different-people = ເປັນຄົນລະຄົນກັນ
done-leads-merged = ລວມລູກຄ້າເຂົ້າກັນແລ້ວ.
done-lead-was-merged = ລູກຄ້ານັ້ນຖືກລວມເຂົ້າກັບລາຍການນີ້ແລ້ວ.

## Do not contact

lead-do-not-contact = ຢຸດການຕິດຕໍ່ທັງໝົດ
lead-do-not-contact-question = ທຸກລາຍການລູກຄ້າຂອງຄົນນີ້ຈະຖືກໝາຍວ່າຫ້າມຕິດຕໍ່. ຄຳຂໍຂອງລາວຈະຖືກຖອນຖາວອນ ລວມທັງໃນ CRM ແລະ ຈະບໍ່ມີແຄມເປນໃດສົ່ງ SMS ຫາເບີຂອງລາວ.
lead-do-not-contact-answer = ໝາຍວ່າຫ້າມຕິດຕໍ່
lead-allow-contact = ອະນຸຍາດໃຫ້ຕິດຕໍ່
lead-allow-contact-question = ໃຫ້ເຮັດສະເພາະເມື່ອຄົນນີ້ຂໍເອງເທົ່ານັ້ນ. ຄຳຂໍທີ່ຖອນແລ້ວຈະບໍ່ກັບຄືນ ແລະ ການເຊົາຮັບ SMS ຍັງມີຜົນ.
lead-allow-contact-answer = ອະນຸຍາດໃຫ້ຕິດຕໍ່ຄືນ
done-do-not-contact = ໝາຍຄົນນີ້ວ່າຫ້າມຕິດຕໍ່ແລ້ວ.
done-contact-allowed = ຕິດຕໍ່ຄົນນີ້ໄດ້ອີກແລ້ວ.

## A corrected investor id

former-activity = ເຫດການໃນລຳດັບນີ້ທີ່ເຂົ້າມາຕອນລູກຄ້າມີ ID ນັກລົງທຶນອື່ນ: { $count }. ຖ້າ ID ນັ້ນຜິດ ເຫດການເຫຼົ່ານີ້ກໍເປັນຂອງຄົນອື່ນ.
former-activity-remove = ລຶບອອກ
former-activity-keep = ເກັບໄວ້
done-activity-removed = ລຶບການເຄື່ອນໄຫວຂອງນັກລົງທຶນຄົນອື່ນອອກແລ້ວ.

## The company’s own fields

own-fields = ຊ່ອງຂໍ້ມູນລູກຄ້າ
own-fields-empty = ຍັງບໍ່ມີຊ່ອງຂໍ້ມູນຂອງທ່ານເອງ
own-fields-empty-next = ຊ່ອງຂໍ້ມູນຈະສະແດງໃນແບບຟອມຂອງລູກຄ້າທຸກຄົນ ແລະ ໃນຕົວກັ່ນຕອງ, ການນຳເຂົ້າ, ການສົ່ງອອກ ແລະ API.
own-field-new = ຊ່ອງຂໍ້ມູນໃໝ່
own-field-kind = ປະເພດ
own-field-choices = ລາຍການຕົວເລືອກ
own-field-choices-hint = ສຳລັບປະເພດ “ຕົວເລືອກ”: ຂຽນແຖວລະໜຶ່ງລາຍການ.
own-field-delete-question = ຊ່ອງຂໍ້ມູນນີ້ຈະຖືກລຶບພ້ອມຄ່າທັງໝົດ. ລູກຄ້າທີ່ມີຄ່າໃນຊ່ອງນີ້: { $count }.
field-kind-text = ຂໍ້ຄວາມ
field-kind-number = ຕົວເລກ
field-kind-date = ວັນທີ
field-kind-choice = ຕົວເລືອກ
done-field-deleted = ລຶບຊ່ອງຂໍ້ມູນແລ້ວ.

## Privacy

privacy-intro = ຊອກຫາບຸກຄົນດ້ວຍຂໍ້ມູນໃດໜຶ່ງຕໍ່ໄປນີ້ ເພື່ອເບິ່ງ, ສົ່ງອອກ ຫຼື ລຶບຂໍ້ມູນທັງໝົດທີ່ເກັບໄວ້ກ່ຽວກັບລາວ.
privacy-several = ມີຫຼາຍຄົນໃຊ້ເບີນີ້. ທ່ານໝາຍເຖິງໃຜ?
privacy-others = ຄົນອື່ນເຫຼົ່ານີ້ໃຊ້ເບີໂທ ຫຼື ອີເມວດຽວກັນກັບລາວ. ລາຍການລູກຄ້າຂອງເຂົາເຈົ້າຈະບໍ່ຖືກປ່ຽນແປງ.
privacy-nothing = ບໍ່ມີຂໍ້ມູນຂອງຄົນນີ້ເກັບໄວ້
privacy-nothing-next = ລອງອີເມວ ແລະ ເບີໂທອື່ນຂອງລາວນຳ.
privacy-held = ຂໍ້ມູນທີ່ເກັບໄວ້
privacy-rest-in-export = ສ່ວນທີ່ເຫຼືອຢູ່ໃນໄຟລ໌ສົ່ງອອກ.
privacy-export = ສົ່ງອອກ JSON
privacy-erase-question = ຂໍ້ມູນທັງໝົດນີ້ຈະຖືກລຶບ ທັງຢູ່ນີ້ ແລະ ໃນ CRM ແລະ ກູ້ຄືນບໍ່ໄດ້. ການເຊົາຮັບ SMS ຂອງລາວຍັງມີຜົນ. ໄຟລ໌ທີ່ບໍລິສັດອັບໂຫຼດໄວ້ກໍຈະຖືກລຶບນຳ ດັ່ງນັ້ນຂໍ້ມູນການຂາຍທີ່ກຳລັງເບິ່ງຕົວຢ່າງຢູ່ຕ້ອງອັບໂຫຼດໃໝ່.
done-person-erased = ລຶບຂໍ້ມູນບຸກຄົນນີ້ແລ້ວ.
holding-leads = ລູກຄ້າເປົ້າໝາຍ
holding-requests = ຄຳຂໍປຶກສາ
holding-history = ໝາຍເຫດ ແລະ ການປ່ຽນແປງ
holding-activity = ການເຄື່ອນໄຫວໃນໜ້າຮ້ານ
holding-work = ຂັ້ນຕອນ ແລະ ຄວາມຕ້ອງການ
holding-tasks = ວຽກ
holding-purchases = ລາຍການໃນກຸ່ມ
holding-loginChecks = ການກວດການເຂົ້າລະບົບ
holding-messages = SMS
holding-optOuts = ການເຊົາຮັບ ແລະ ກັບມາຮັບ SMS
holding-fileRows = ແຖວໃນໄຟລ໌ທີ່ນຳເຂົ້າ
holding-deadLetters = ລາຍການຜິດພາດ

holding-customerEvents = ເຫດການຂອງລູກຄ້າ
holding-journeys = ການເຂົ້າເສັ້ນທາງ
