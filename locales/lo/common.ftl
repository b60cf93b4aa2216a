language-name = ລາວ

## Navigation

nav-skip = ຂ້າມໄປຫາເນື້ອໃນ
nav-main = ເມນູຫຼັກ
nav-overview = ພາບລວມ
nav-users = ຜູ້ໃຊ້
nav-privacy = ຄວາມເປັນສ່ວນຕົວ
nav-leads = ລູກຄ້າເປົ້າໝາຍ
nav-today = ມື້ນີ້
nav-inbox = ກ່ອງຂໍ້ຄວາມ
nav-board = ກະດານ
nav-listings = ອະສັງຫາ
nav-team = ທີມ
nav-requests = ຄຳຂໍ
nav-notifications = ການແຈ້ງເຕືອນ
nav-opportunities = ໂອກາດ
nav-outbox = ກ່ອງຂາອອກ
nav-activity = ການເຄື່ອນໄຫວ
nav-numbers = ເບີໂທ
nav-settings = ການຕັ້ງຄ່າ
nav-campaigns = ແຄມເປນ
nav-handset = ໂທລະສັບຈຳລອງ
nav-dead-letters = ລາຍການຜິດພາດ
nav-audit = ປະຫວັດການໃຊ້ງານ
pager = ໜ້າ
pager-first = ກັບໄປໜ້າທຳອິດ
pager-next = ໜ້າຕໍ່ໄປ
live-stale = ຕອນນີ້ອັບເດດໜ້ານີ້ບໍ່ໄດ້. ລະບົບຍັງລອງຕໍ່; ຖ້າດົນເກີນໄປ ໃຫ້ໂຫຼດໜ້າໃໝ່.
live-gone = ສິ່ງທີ່ໜ້ານີ້ສະແດງບໍ່ມີແລ້ວ ຫຼື ບໍ່ແມ່ນຂອງທ່ານແລ້ວ.
live-signed-out = ທ່ານອອກຈາກລະບົບແລ້ວ ໜ້ານີ້ຈຶ່ງບໍ່ອັບເດດອີກ.

## Forms

action-apply = ນຳໃຊ້
action-cancel = ຍົກເລີກ
action-confirm = ຢືນຢັນ
action-edit = ແກ້ໄຂ
action-export = ສົ່ງອອກ CSV
action-refresh = ໂຫຼດຄືນ
action-save = ບັນທຶກ
action-delete = ລຶບ
action-delete-for-good = ລຶບຖາວອນ
action-select = ເລືອກ
action-select-one = ເລືອກ { $name }
action-show = ເບິ່ງ
action-try-now = ລອງດຽວນີ້
affects-people =
    { $count ->
        [0] ບໍ່ມີໃຜລໍຖ້າຂໍ້ຄວາມ.
       *[other] ມີຜົນຕໍ່ສູງສຸດ { $count } ຄົນ.
    }
field-name = ຊື່
field-email = ອີເມວ
field-phone = ເບີໂທ
field-password = ລະຫັດຜ່ານ
form-has-faults = ຍັງບໍ່ມີຫຍັງປ່ຽນແປງ. ກະລຸນາກວດຊ່ອງທີ່ໝາຍໄວ້.
form-not-sent = ອາດສົ່ງບໍ່ສຳເລັດ. ກວດການເຊື່ອມຕໍ່ ແລ້ວລອງໃໝ່: ຈະບໍ່ມີຫຍັງຖືກເຮັດຊ້ຳ.
done-saved = ບັນທຶກແລ້ວ.
done-repeated = ສິ່ງນີ້ເຮັດໄປແລ້ວ ຈຶ່ງບໍ່ໄດ້ເຮັດຊ້ຳ.
unsent-title = ແບບຟອມຂອງທ່ານຍັງບໍ່ໄດ້ສົ່ງ
unsent-intro = ການເຂົ້າລະບົບຂອງທ່ານສິ້ນສຸດໄປກ່ອນ ຈຶ່ງບໍ່ມີຫຍັງປ່ຽນແປງ. ສິ່ງທີ່ທ່ານພິມຍັງເກັບໄວ້ຢູ່ນີ້.
unsent-send = ສົ່ງດຽວນີ້

## Error pages

error-page-not-found = ບໍ່ພົບ
error-page-forbidden = ບໍ່ມີສິດ
error-page-server = ເກີດຂໍ້ຜິດພາດ
error-page-refused = ດຳເນີນການບໍ່ໄດ້
error-page-back = ກັບຄືນ
error-page-home = ໄປໜ້າຫຼັກ

## Files

upload-file = ໄຟລ໌
upload-file-hint = CSV, TSV, XLSX, XLS ຫຼື ODS, ບໍ່ເກີນ { $megabytes } MB.
upload-preview = ເບິ່ງຕົວຢ່າງ
rejected-rows = ແຖວທີ່ຖືກປະຕິເສດ
rejected-line = ແຖວ
rejected-reason = ເຫດຜົນ
rejected-value = ຄ່າ

## Sandbox

sandbox = ລະບົບທົດລອງ
sandbox-next-day = ເລື່ອນເວລາໄປ 1 ມື້
done-next-day = ກຳລັງເລື່ອນເວລາໄປໜ້າ 1 ມື້. ຂໍ້ຄວາມທີ່ຮອດກຳນົດໃນລະຫວ່າງນັ້ນຈະຖືກສົ່ງ.

nav-group-clients = ລູກຄ້າ
nav-group-marketing = ການຕະຫຼາດ
nav-group-operations = ການດຳເນີນງານ
nav-group-administration = ການບໍລິຫານ

done-not-sent = ເຊດຊັນຂອງທ່ານໝົດແລ້ວ ຈຶ່ງບໍ່ໄດ້ບັນທຶກແບບຟອມນັ້ນ. ກະລຸນາປ້ອນໃໝ່.
action-answer = ຕອບ
