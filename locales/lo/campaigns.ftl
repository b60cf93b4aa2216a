## The list

campaigns-empty = ຍັງບໍ່ມີແຄມເປນ
campaigns-empty-next = ແຄມເປນຈະສົ່ງ SMS ຂອບໃຈຜູ້ຊື້ອອນລາຍ ແລະ ເຕືອນຜູ້ທີ່ຍັງບໍ່ເຂົ້າລະບົບໃນມື້ທີ 3 ແລະ ມື້ທີ 5.
campaign-name = ຊື່
campaign-new = ແຄມເປນໃໝ່
campaign-new-one-time = ສ້າງ SMS ສົ່ງເທື່ອດຽວ
campaign-state = ສະຖານະ
campaign-sent = SMS ທີ່ສົ່ງແລ້ວ
campaign-stuck = { $count } ຮອບສົ່ງຕ້ອງກວດເບິ່ງ
campaign-status-DRAFT = ສະບັບຮ່າງ
campaign-status-PENDING_APPROVAL = ລໍຖ້າອະນຸມັດ
campaign-status-RUNNING = ກຳລັງດຳເນີນ
campaign-status-PAUSED = ພັກຢູ່
campaign-status-STOPPED = ຢຸດແລ້ວ
campaign-status-COMPLETED = ສຳເລັດ
campaign-type-FROM_EVENT = ຜູ້ຊື້ອອນລາຍ: D0, D3 ແລະ D5
campaign-type-ONE_TIME = SMS ດຽວສົ່ງຕາມລາຍຊື່

## One campaign

campaign-messages = ຂໍ້ຄວາມ
campaign-kind = ປະເພດ
campaign-window = ຊ່ວງເວລາສົ່ງ
campaign-any-time = ຕະຫຼອດມື້
campaign-ceiling = ຜູ້ຮັບສູງສຸດຕໍ່ມື້
campaign-no-ceiling = ບໍ່ຈຳກັດ
campaign-revision = ສະບັບທີ { $revision }
campaign-approved = ອະນຸມັດແລ້ວ
campaign-submit = ຂໍອະນຸມັດ
campaign-pause = ພັກໄວ້
campaign-resume = ສືບຕໍ່
campaign-stop = ຢຸດ
campaign-stop-question = ທຸກຂໍ້ຄວາມທີ່ຍັງບໍ່ໄດ້ສົ່ງຈະຖືກຍົກເລີກ. ແຄມເປນທີ່ຢຸດແລ້ວຈະສືບຕໍ່ບໍ່ໄດ້.
campaign-stop-answer = ຢຸດຖາວອນ
campaign-paused = ຈະບໍ່ມີການສົ່ງໃນຂະນະທີ່ແຄມເປນພັກຢູ່.
campaign-rejected = ແຄມເປນຖືກສົ່ງກັບມາໃຫ້ແກ້ໄຂ.
campaign-send-at = ເວລາສົ່ງ
campaign-on-approval = ທັນທີທີ່ອະນຸມັດ
campaign-test = ສົ່ງທົດສອບ
campaign-tests = ການທົດສອບຫຼ້າສຸດ: { $states }.
campaign-replace = ປ່ຽນແທນ
campaign-withdraw-approval = ຖອນການອະນຸມັດ
campaign-duplicate = ສ້າງສຳເນົາ
campaign-delete = ລຶບ
campaign-delete-question = ສະບັບຮ່າງຈະຖືກລຶບຖາວອນ ພ້ອມທັງຂໍ້ຄວາມ ແລະ ລາຍຊື່.
campaign-replaces = ເມື່ອອະນຸມັດແລ້ວ ແຄມເປນນີ້ຈະຮັບຜູ້ຊື້ໃໝ່ແທນແຄມເປນເກົ່າ.
campaign-replaced = ຕອນນີ້ແຄມເປນອື່ນຮັບຜູ້ຊື້ໃໝ່ແທນ. ກຸ່ມຂອງແຄມເປນນີ້ຈະດຳເນີນຈົນຈົບຕາມທີ່ອະນຸມັດ.
done-campaign-replace = ນີ້ແມ່ນສຳເນົາ. ແຄມເປນເກົ່າຈະດຳເນີນຕໍ່ຈົນກວ່າແຄມເປນນີ້ຈະໄດ້ຮັບອະນຸມັດ.
done-campaign-scan = ເລີ່ມສະແກນແລ້ວ.
done-campaign-check = ກຳລັງກວດການເຊື່ອມຕໍ່.
done-campaign-test = ກຳລັງສົ່ງຂໍ້ຄວາມຫາເບີທົດສອບ.
done-campaign-saved = ບັນທຶກສະບັບຮ່າງແລ້ວ. ຈະບໍ່ສົ່ງຈົນກວ່າອີກຄົນໜຶ່ງຈະອະນຸມັດ.
done-campaign-untested = { done-saved } { error-TEST_NUMBERS_MISSING }
done-campaign-submit = ແຄມເປນກຳລັງລໍຖ້າອີກຄົນໜຶ່ງອະນຸມັດ.
done-campaign-approve = ແຄມເປນໄດ້ຮັບອະນຸມັດ ແລະ ກຳລັງດຳເນີນ.
done-campaign-reject = ສົ່ງແຄມເປນກັບຫາຜູ້ຂຽນແລ້ວ.
done-campaign-pause = ພັກແຄມເປນແລ້ວ.
done-campaign-resume = ແຄມເປນສືບຕໍ່ຈາກບ່ອນທີ່ພັກໄວ້.
done-campaign-stop = ຢຸດແຄມເປນແລ້ວ.
done-campaign-withdraw-approval = ແຄມເປນກັບເປັນສະບັບຮ່າງແລ້ວ ແລະ ຈະບໍ່ສົ່ງຫຍັງ.
done-campaign-duplicate = ນີ້ແມ່ນສະບັບຮ່າງໃໝ່ທີ່ມີຂໍ້ຄວາມຄືເກົ່າ.
done-campaign-delete = ລຶບສະບັບຮ່າງແລ້ວ.

## The editor

campaign-edit = ແກ້ໄຂແຄມເປນ
campaign-limits = ຂີດຈຳກັດ
editor-kind = ຜູ້ຊື້ອອນລາຍຂອງແຕ່ລະມື້ຈະໄດ້ຮັບຂໍ້ຄວາມທຳອິດ. ສະເພາະຜູ້ທີ່ຍັງບໍ່ເຂົ້າລະບົບໃນແອັບຈຶ່ງຈະໄດ້ຮັບອີກສອງຂໍ້ຄວາມ.
editor-message = ຂໍ້ຄວາມ { $day }
editor-variables = ທ່ານໃຊ້ { $variables } ໄດ້. ຄ່າເລີ່ມຕົ້ນໃຫ້ຂຽນຫຼັງຂີດຕັ້ງ ເຊັ່ນ { "{{name|friend}}" }.
editor-save-and-test = ບັນທຶກ ແລະ ສົ່ງທົດສອບ
editor-send-at-hint = ປະຫວ່າງໄວ້ເພື່ອສົ່ງທັນທີທີ່ອະນຸມັດ.
editor-window-start = ສົ່ງຕັ້ງແຕ່
editor-window-end = ສົ່ງຈົນເຖິງ
editor-limits-hint = ເວລາຕາມເຂດ { $zone }. ຂໍ້ຄວາມທີ່ຮອດກຳນົດນອກຊ່ວງເວລາສົ່ງຈະລໍຖ້າຈົນຮອດຊ່ວງນັ້ນ. ກຸ່ມທີ່ເກີນຂີດຈຳກັດຈະລໍຖ້າອີກຄົນໜຶ່ງຕັດສິນ.
editor-needs-new-approval = ເມື່ອບັນທຶກ ແຄມເປນຈະຢຸດສົ່ງ, ກັບເປັນສະບັບຮ່າງ ແລະ ຕ້ອງຂໍອະນຸມັດໃໝ່.
day-D0 = D0
day-D3 = D3
day-D5 = D5
message-title = ຂໍ້ຄວາມ
message-as-written = ຂໍ້ຄວາມຕາມທີ່ຂຽນໄວ້ ພ້ອມຕົວປ່ຽນ:
message-when-D0 = D0 · ທັນທີ
message-when-D3 = D3 · ຫຼັງ 3 ມື້
message-when-D5 = D5 · ຫຼັງ 5 ມື້
message-audience-D0 = ຫາຜູ້ຊື້ທຸກຄົນ
message-audience-D3 = ຫາຜູ້ທີ່ຍັງບໍ່ເຂົ້າລະບົບ
message-audience-D5 = ຫາຜູ້ທີ່ຍັງບໍ່ເຂົ້າລະບົບຄືເກົ່າ
preview-placeholder = ຂໍ້ຄວາມຂອງທ່ານຈະສະແດງຢູ່ນີ້.
preview-characters = ຕົວອັກສອນ:
preview-parts = ຈຳນວນທ່ອນ:
preview-forced-by = ຕ້ອງໃຊ້ UCS-2 ຍ້ອນ:
preview-fix = ໃຊ້ຕົວອັກສອນແບບທຳມະດາ

## Approval

approval = ການອະນຸມັດ
approval-request = { $person } ຂໍໃຫ້ທ່ານອະນຸມັດສະບັບທີ { $revision } ຕາມທີ່ສະແດງຢູ່ລຸ່ມນີ້.
approval-own-work = ທ່ານເປັນຜູ້ຂຽນ ຫຼື ຜູ້ຂໍອະນຸມັດສະບັບນີ້, ຈຶ່ງຕ້ອງໃຫ້ນັກການຕະຫຼາດຄົນອື່ນ ຫຼື ຜູ້ດູແລອະນຸມັດ.
approval-approve = ອະນຸມັດສະບັບທີ { $revision }
approval-reject = ສົ່ງກັບ
approval-reason = ຄວນແກ້ໄຂຫຍັງ?
approval-reject-answer = ສົ່ງກັບຫາຜູ້ຂຽນ
approval-no-window = ບໍ່ມີຊ່ວງເວລາສົ່ງ, ຂໍ້ຄວາມຈຶ່ງອາດໄປຮອດຕອນກາງຄືນ.
approval-no-ceiling = ບໍ່ໄດ້ຈຳກັດຜູ້ຮັບຕໍ່ມື້, ຖ້າໃຊ້ໄຟລ໌ຜິດກໍຈະສົ່ງໝົດທັງໄຟລ໌.
approval-no-way-out = ຜູ້ຮັບບໍ່ມີວິທີເຊົາຮັບ SMS: ຕອບກັບຜູ້ສົ່ງນີ້ບໍ່ໄດ້ ແລະ ໃນການຕັ້ງຄ່າບໍ່ມີຂໍ້ຄວາມທ້າຍບອກວິທີເຊົາຮັບ.
approval-way-out-reply = ຜູ້ຮັບເຊົາຮັບ SMS ໄດ້ໂດຍຕອບວ່າ { $word } ຫາ { $sender }.
approval-way-out-footer = ທຸກຂໍ້ຄວາມລົງທ້າຍດ້ວຍ: “{ $footer }”
approval-changed = ແຄມເປນມີການປ່ຽນແປງຫຼັງຈາກທ່ານເປີດໜ້ານີ້.
approval-same-sales = ຜູ້ຊື້ກຸ່ມດຽວກັນໄດ້ຮັບຂໍ້ຄວາມຈາກ: { $campaigns } ແລ້ວ. ໃຫ້ຢຸດ ຫຼື ແທນທີ່ມັນກ່ອນ ບໍ່ດັ່ງນັ້ນເຂົາເຈົ້າອາດໄດ້ຮັບທັງສອງ.
approval-change = ສິ່ງທີ່ປ່ຽນແປງ

connections = ການເຊື່ອມຕໍ່
connection-sales = ຖານຂໍ້ມູນການຂາຍ
connection-ocs = OCS
connection-sms = ເກດເວ SMS
connection-answers =
    { $minutes ->
        [0] ເຊື່ອມຕໍ່ໄດ້.
       *[other] ເຊື່ອມຕໍ່ໄດ້ເມື່ອ { $minutes } ນາທີກ່ອນ.
    }
connection-missing-sales = ຍັງບໍ່ໄດ້ຕັ້ງຄ່າ: ຜູ້ຊື້ມາຈາກໄຟລ໌ເທົ່ານັ້ນ.
connection-missing-ocs = ຍັງບໍ່ໄດ້ຕັ້ງຄ່າ: D3 ແລະ D5 ຈະລໍຖ້າ.
connection-missing-sms = ຍັງບໍ່ໄດ້ຕັ້ງຄ່າ: ຂໍ້ຄວາມຈະລໍຖ້າ.
