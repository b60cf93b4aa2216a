## The public form

interest-phone = ເບີໂທ (ບໍ່ບັງຄັບ)
interest-message = ຂໍ້ຄວາມ (ບໍ່ບັງຄັບ)
interest-consent = ຂ້າພະເຈົ້າຍິນຍອມໃຫ້ { $company } ເກັບຂໍ້ມູນນີ້ ແລະ ຕິດຕໍ່ຫາຂ້າພະເຈົ້າກ່ຽວກັບໂອກາດນີ້.
interest-send = ສົ່ງ
interest-no-reply = ບໍ່ມີການຕອບກັບ. ກະລຸນາສົ່ງອີກເທື່ອ: ທ່ານຈະບໍ່ຖືກລົງທະບຽນຊ້ຳ.
interest-received = ຂອບໃຈ. { $company } ໄດ້ຮັບຄຳຂໍຂອງທ່ານແລ້ວ ແລະ ຈະຕິດຕໍ່ກັບໄປ.
interest-reference = ເລກອ້າງອີງຂອງທ່ານ

## Opportunities

opportunities-empty = ຍັງບໍ່ມີໂອກາດ
opportunities-empty-next = ແຕ່ລະໂອກາດມີແບບຟອມສາທາລະນະ ແລະ ຄຳຂໍທີ່ເຂົ້າມາຈະກາຍເປັນລູກຄ້າເປົ້າໝາຍ.
opportunity-new = ໂອກາດໃໝ່
opportunity-title = ຫົວຂໍ້
opportunity-description = ຄຳອະທິບາຍ
opportunity-create = ສ້າງ
opportunity-form = ແບບຟອມສາທາລະນະ
opportunity-requests = { $count } ຄຳຂໍ
opportunity-withdraw = ຖອນ
opportunity-withdraw-question = ແບບຟອມຈະປິດຖາວອນ. ຄຳຂໍທີ່ໄດ້ຮັບແລ້ວຍັງເກັບໄວ້.
opportunity-withdraw-answer = ຖອນຖາວອນ
opportunity-withdrawn = ຖອນເມື່ອ { $time }
done-opportunity-created = ເປີດໂອກາດແລ້ວ. ແບ່ງປັນລິ້ງແບບຟອມສາທາລະນະໄດ້ເລີຍ.
done-opportunity-withdrawn = ຖອນໂອກາດແລ້ວ.

## Requests

requests-empty = ຍັງບໍ່ມີຄຳຂໍປຶກສາ
requests-empty-next = ຄຳຂໍມາຈາກແບບຟອມສາທາລະນະຂອງໂອກາດ ຫຼື ຜ່ານ API.
requests-search-hint = ເລກອ້າງອີງ ຫຼື ອີເມວ
requests-show-all = ເບິ່ງຄຳຂໍທັງໝົດ
request-open = ເປີດຄຳຂໍ
request-open-lead = ເບິ່ງລູກຄ້າເປົ້າໝາຍ
request-reference = ເລກອ້າງອີງ
request-waiting = ລໍຖ້າຄຳຕອບ
request-mark-handled = ໝາຍວ່າຈັດການແລ້ວ
request-answer-by = ຖ້າບໍ່ມີການຕອບ ຄຳຂໍຈະຖືກສົ່ງໃຫ້ຄົນອື່ນ: { $time }.
done-request-handled = ໝາຍຄຳຂໍວ່າຈັດການແລ້ວ.
request-opportunity = ໂອກາດ
request-delivery = ການສົ່ງຕໍ່
request-event = ເຫດການ
request-destination = ປາຍທາງ
request-destination-off = ຍັງບໍ່ໄດ້ຕັ້ງຄ່າ.
request-consented = ຍິນຍອມແລ້ວ
request-withdrawn = ຖອນແລ້ວ
request-erased = ລຶບແລ້ວ
request-do-not-contact = ຫ້າມຕິດຕໍ່
request-withdraw = ຖອນຄຳຍິນຍອມ
request-withdraw-question = ຄົນນີ້ຈະຖືກໝາຍວ່າຫ້າມຕິດຕໍ່: ທຸກຄຳຂໍຂອງລາວຈະຖືກຖອນ ລວມທັງໃນ CRM ແລະ ຈະບໍ່ມີແຄມເປນໃດສົ່ງ SMS ຫາລາວ. ຄຳຂໍທີ່ຖອນແລ້ວກູ້ຄືນບໍ່ໄດ້.
request-withdraw-answer = ບັນທຶກການຖອນ
request-erase = ລຶບຂໍ້ມູນບຸກຄົນ
request-erase-answer = ລຶບຖາວອນ
done-consent-withdrawn = ບັນທຶກການຖອນແລ້ວ ແລະ ກຳລັງສົ່ງໄປທຸກປາຍທາງ.

## Notifications

notifications-empty = ບໍ່ມີການແຈ້ງເຕືອນ
notifications-empty-next = ຈະແຈ້ງຢູ່ນີ້ເມື່ອມີສິ່ງທີ່ລໍຖ້າທ່ານ: ຄຳຂໍ, ລູກຄ້າເປົ້າໝາຍ, ວຽກ, ການອະນຸມັດ ຫຼື ຮອບສົ່ງທີ່ຖືກໂຈະໄວ້.
notification-new_request = ຄຳຂໍໃໝ່ { $name }: { $detail }
notification-new_request-mail =
    ມີຄົນຂໍໃຫ້ຕິດຕໍ່ກັບໄປກ່ຽວກັບ “{ $detail }”.

    { $link }
notification-new_request-named = { $name } ສອບຖາມກ່ຽວກັບ “{ $detail }”
notification-request_unanswered = ຍັງບໍ່ມີໃຜຕອບຄຳຂໍ { $name }: { $detail }
notification-request_unanswered-named = ຍັງບໍ່ມີໃຜຕອບ { $name } ທີ່ສອບຖາມກ່ຽວກັບ “{ $detail }”
notification-task_reminder = ວຽກສຳລັບລູກຄ້າ { $name } ໃກ້ຮອດກຳນົດແລ້ວ
notification-task_reminder-unnamed = ວຽກສຳລັບລູກຄ້າຄົນໜຶ່ງຂອງທ່ານໃກ້ຮອດກຳນົດແລ້ວ
notification-lead_assigned = ລູກຄ້າ { $name } ຖືກມອບໃຫ້ທ່ານແລ້ວ
notification-lead_assigned-unnamed = ມີລູກຄ້າຄົນໜຶ່ງຖືກມອບໃຫ້ທ່ານແລ້ວ
notification-reply = { $name } ຕອບມາແລ້ວ
notification-reply-unnamed = ມີລູກຄ້າຕອບມາ
notification-message_not_sent = ຂໍ້ຄວາມຂອງທ່ານເຖິງ { $name } ບໍ່ໄດ້ສົ່ງ ຫຼື ອາດໄປບໍ່ເຖິງ
notification-message_not_sent-unnamed = ຂໍ້ຄວາມໜຶ່ງຂອງທ່ານບໍ່ໄດ້ສົ່ງ ຫຼື ອາດໄປບໍ່ເຖິງ
notification-leads_assigned = { $name } ມອບລູກຄ້າຫຼາຍຄົນໃຫ້ທ່ານ
notification-approval_asked = ແຄມເປນ “{ $name }” ລໍຖ້າທ່ານອະນຸມັດ
notification-campaign_approved = ແຄມເປນ “{ $name }” ໄດ້ຮັບອະນຸມັດແລ້ວ
notification-campaign_sent_back = ແຄມເປນ “{ $name }” ຖືກສົ່ງກັບມາໃຫ້ແກ້ໄຂ
notification-run_held = ຮອບສົ່ງຂອງ “{ $name }” ສຳລັບວັນທີ { $detail } ລໍຖ້າການຕັດສິນ

interest-marketing = { $company } ສາມາດສົ່ງ SMS ຂໍ້ສະເໜີອື່ນຫາຂ້ອຍໄດ້. ຂ້ອຍເຊົາຮັບໄດ້ທຸກເວລາ.
request-marketing = ການຕະຫຼາດ
request-marketing-yes = ຍິນຍອມ
request-marketing-no = ບໍ່ໄດ້ຍິນຍອມ
