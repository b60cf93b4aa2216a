import = ນຳເຂົ້າ
import-kind = ຂໍ້ມູນໃນໄຟລ໌
import-kind-leads = ລູກຄ້າເປົ້າໝາຍໃໝ່
import-kind-investors = ID ນັກລົງທຶນສຳລັບລູກຄ້າທີ່ມີຢູ່ແລ້ວ
import-kind-opt_outs = ເບີທີ່ເຊົາຮັບ SMS
import-columns =
    { $kind ->
        [opt_outs] ໄຟລ໌ຕ້ອງມີຖັນ Phone, Number ຫຼື ISDN.
       *[leads] ລູກຄ້າໃໝ່ຕ້ອງມີຖັນ Name ແລະ ອາດມີ Phone, E-mail, Investor id ແລະ Agent e-mail. ID ນັກລົງທຶນຕ້ອງມີຖັນ Investor id ພ້ອມ E-mail ຫຼື Phone ເພື່ອຊອກຫາລູກຄ້າ.
    }
import-file-hint = CSV, TSV ຫຼື XLSX, ບໍ່ເກີນ { $max } ແຖວ.
import-nothing-changed = ຂັ້ນຕອນນີ້ຍັງບໍ່ມີການປ່ຽນແປງ.
import-status-READING = ກຳລັງອ່ານໄຟລ໌…
import-status-CHECKING = ກຳລັງກວດແຖວ…
import-status-APPLYING = ກຳລັງນຳເຂົ້າ…
import-ready =
    { $kind ->
        [opt_outs] ເບີທີ່ຈະເຊົາຮັບ SMS: { $count }
        [investors] ລູກຄ້າທີ່ຈະເຊື່ອມ: { $count }
       *[leads] ລູກຄ້າທີ່ຈະສ້າງ: { $count }
    }
import-done =
    { $kind ->
        [opt_outs] ເບີທີ່ເຊົາຮັບ SMS ແລ້ວ: { $count }
        [investors] ລູກຄ້າທີ່ເຊື່ອມແລ້ວ: { $count }
       *[leads] ລູກຄ້າທີ່ສ້າງແລ້ວ: { $count }
    }
import-confirm = ນຳເຂົ້າແຖວເຫຼົ່ານີ້
import-first-rows = ແຖວທຳອິດ
import-rejected = { $count } ແຖວຖືກປະຕິເສດ
import-download-rejected = ດາວໂຫຼດທັງໝົດພ້ອມເຫດຜົນ
import-back = ກັບໄປລາຍຊື່
