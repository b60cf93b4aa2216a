import = ນຳເຂົ້າ
import-kind = ຂໍ້ມູນໃນໄຟລ໌
import-kind-leads = ລູກຄ້າເປົ້າໝາຍໃໝ່
import-kind-investors = ID ນັກລົງທຶນສຳລັບລູກຄ້າທີ່ມີຢູ່ແລ້ວ
import-kind-opt_outs = ເບີທີ່ເຊົາຮັບ SMS
import-kind-listings = ອະສັງຫາ
import-columns =
    { $kind ->
        [opt_outs] ໄຟລ໌ຕ້ອງມີຖັນເບີໂທ.
        [listings] ອະສັງຫາຕ້ອງມີ ID ແລະ ລາຍການໃໝ່ຕ້ອງມີຫົວຂໍ້ນຳ. ID ທີ່ມີຢູ່ແລ້ວຈະແທນທີ່ລາຍການນັ້ນ ສ່ວນຖັນທີ່ບໍ່ມີໃນໄຟລ໌ຈະຄົງຄ່າເດີມ.
       *[leads] ລູກຄ້າໃໝ່ຕ້ອງມີຊື່. ID ນັກລົງທຶນຕ້ອງມີອີເມວ ຫຼື ເບີໂທເພື່ອຊອກຫາລູກຄ້າ. ໜ້າຕົວຢ່າງຈະສະແດງວ່າແຕ່ລະຖັນໃຊ້ເປັນຫຍັງ.
    }
import-file-hint = CSV, TSV, XLSX, XLS ຫຼື ODS, ບໍ່ເກີນ { $max } ແຖວ.
import-nothing-changed = ຂັ້ນຕອນນີ້ຍັງບໍ່ມີການປ່ຽນແປງ.
import-status-READING = ກຳລັງອ່ານໄຟລ໌…
import-status-CHECKING = ກຳລັງກວດແຖວ…
import-status-APPLYING = ກຳລັງນຳເຂົ້າ…
import-ready =
    { $kind ->
        [opt_outs] ເບີທີ່ຈະເຊົາຮັບ SMS: { $count }
        [listings] ອະສັງຫາທີ່ຈະເພີ່ມ ຫຼື ແທນທີ່: { $count }
        [investors] ລູກຄ້າທີ່ຈະເຊື່ອມ: { $count }
       *[leads] ລູກຄ້າທີ່ຈະສ້າງ: { $count }
    }
import-done =
    { $kind ->
        [opt_outs] ເບີທີ່ເຊົາຮັບ SMS ແລ້ວ: { $count }
        [listings] ອະສັງຫາທີ່ເພີ່ມ ຫຼື ແທນທີ່ແລ້ວ: { $count }
        [investors] ລູກຄ້າທີ່ເຊື່ອມແລ້ວ: { $count }
       *[leads] ລູກຄ້າທີ່ສ້າງແລ້ວ: { $count }
    }
import-confirm = ນຳເຂົ້າແຖວເຫຼົ່ານີ້
import-first-rows = ແຖວທຳອິດ
import-price-changes = ລາຄາທີ່ປ່ຽນຫຼາຍທີ່ສຸດ
import-rejected = { $count } ແຖວຖືກປະຕິເສດ
import-download-rejected = ດາວໂຫຼດທັງໝົດພ້ອມເຫດຜົນ
import-back = ກັບໄປລາຍຊື່
import-known = ແຖວຂອງຄົນທີ່ເປັນລູກຄ້າເປົ້າໝາຍຢູ່ແລ້ວ: { $count }
import-known-whose = ລູກຄ້າທີ່ມີຢູ່ແລ້ວ
on-known-skip = ຂ້າມແຖວເຫຼົ່ານີ້
on-known-fill = ຕື່ມຂໍ້ມູນທີ່ລູກຄ້າເຫຼົ່ານີ້ຍັງຂາດ
import-further = ລາຍລະອຽດເພີ່ມເຕີມ
import-recent = ການນຳເຂົ້າຂອງທ່ານໃນ 7 ມື້ຜ່ານມາ
import-rows-applied = ນຳເຂົ້າແລ້ວ
import-show-leads = ເບິ່ງລູກຄ້າທີ່ນຳເຂົ້າ
import-undo = ລຶບລູກຄ້າທີ່ນຳເຂົ້າ
import-undo-question = ລູກຄ້າທີ່ສ້າງຈາກການນຳເຂົ້ານີ້ຈະຖືກລຶບ ຍົກເວັ້ນຜູ້ທີ່ມີໝາຍເຫດ, ການແກ້ໄຂ, ຄຳຂໍ ຫຼື ການເຄື່ອນໄຫວຫຼັງຈາກນັ້ນ ແລະ ຜູ້ທີ່ຖືກໝາຍວ່າຫ້າມຕິດຕໍ່. ຂໍ້ມູນທີ່ຕື່ມໃສ່ລູກຄ້າອື່ນຍັງຄົງຢູ່.
done-import-undone = ລູກຄ້າທີ່ລຶບແລ້ວ: { $count }. ຖ້າມີລູກຄ້າທີ່ຍັງເກັບໄວ້ ຈະສະແດງຢູ່ນີ້.

## The columns of any file

columns = ຖັນ
columns-column = ຖັນ
columns-samples = ຄ່າທຳອິດ
columns-becomes = ໃຊ້ເປັນ
columns-becomes-of = ຖັນ { $name } ໃຊ້ເປັນຫຍັງ
columns-encoding = ລະຫັດຕົວອັກສອນ
columns-has-headings = ແຖວທຳອິດເປັນຫົວຖັນ
columns-preview-again = ເບິ່ງຕົວຢ່າງອີກຄັ້ງ
columns-empty = ຖັນທີ່ຫວ່າງເປົ່າ ແລະ ຖືກຂ້າມ: { $names }.
columns-ignored = ຖັນທີ່ບໍ່ໄດ້ໃຊ້: { $names }.
columns-hidden-rows = ຈຳນວນແຖວທີ່ຖືກເຊື່ອງໃນຕາຕະລາງ: { $count }. ແຖວທີ: { $lines }.
columns-title-rows = ຈຳນວນແຖວເທິງຫົວຖັນທີ່ຖືກຂ້າມ: { $count }.
columns-other-sheets = ແຜ່ນງານທີ່ບໍ່ໄດ້ອ່ານ: { $names }.
columns-field = ຊ່ອງຂໍ້ມູນ: { $name }
columns-variable = ຕົວແປ: { $name }
done-columns-changed = ໄຟລ໌ຖືກອ່ານຄືນຕາມທີ່ທ່ານເລືອກ. ກວດຕົວຢ່າງກ່ອນດຳເນີນການຕໍ່.
column-use-ignore = ບໍ່ໃຊ້
column-use-name = ຊື່ເຕັມ
column-use-first_name = ຊື່
column-use-middle_name = ຊື່ກາງ
column-use-last_name = ນາມສະກຸນ
column-use-mobile = ເບີມືຖື
column-use-phone = ເບີໂທລະສັບ
column-use-email = ອີເມວ
column-use-investor = ID ນັກລົງທຶນ
column-use-agent = ອີເມວຂອງນາຍໜ້າ
column-use-visitor = ID ໃນເວັບໄຊ
column-use-source = ແຫຼ່ງທີ່ມາ
column-use-listing_id = ID
column-use-title = ຫົວຂໍ້
column-use-price = ລາຄາ
column-use-currency = ສະກຸນເງິນ
column-use-rooms = ຈຳນວນຫ້ອງ
column-use-area = ເນື້ອທີ່
column-use-city = ເມືອງ
column-use-city_id = ID ເມືອງ
column-use-project_id = ID ໂຄງການ
column-use-url = ທີ່ຢູ່ເວັບ
column-use-image_url = ລິ້ງຮູບ
column-use-available = ເປີດຂາຍຢູ່
column-use-tags = ແທັກ
column-use-note = ໝາຍເຫດ
column-use-do_not_contact = ຫ້າມຕິດຕໍ່
column-use-new_field = ຊ່ອງຂໍ້ມູນໃໝ່
column-use-sale_date = ວັນທີຂາຍ
column-use-sale_id = ID ການຂາຍ
column-use-online_rule = ຕົວບອກການຂາຍອອນລາຍ
