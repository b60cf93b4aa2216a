## Any request

error-UNAUTHENTICATED = ກະລຸນາເຂົ້າສູ່ລະບົບ ຫຼື ສົ່ງໂທເຄັນ API ທີ່ຖືກຕ້ອງ.
error-FORBIDDEN = ບົດບາດຂອງທ່ານບໍ່ອະນຸຍາດສິ່ງນີ້. ຖ້າຕ້ອງການ ໃຫ້ຖາມຜູ້ດູແລ.
error-NOT_FOUND = ບໍ່ມີຂໍ້ມູນນີ້ ຫຼື ເປັນຂອງຄົນອື່ນ.
error-METHOD_NOT_ALLOWED = ທີ່ຢູ່ນີ້ບໍ່ຮັບຄຳຂໍປະເພດນັ້ນ.
error-INTERNAL = Leadline ເກີດຂໍ້ຜິດພາດ, ສາເຫດຢູ່ໃນ log. ລອງໃໝ່ ຫຼື ແຈ້ງຜູ້ຄຸມລະບົບ.
error-DATABASE_UNAVAILABLE = ເຊື່ອມຕໍ່ຖານຂໍ້ມູນບໍ່ໄດ້. ອີກຈັກໜ້ອຍລອງໃໝ່.
error-CROSS_SITE_REQUEST = ຄຳຂໍນີ້ມາຈາກເວັບໄຊອື່ນ ຈຶ່ງຖືກປະຕິເສດ.
error-SIGN_IN_FAILED = ອີເມວ ຫຼື ລະຫັດຜ່ານບໍ່ຖືກຕ້ອງ.
error-API_KEY_INVALID = ບໍ່ມີຄີ API ຫຼື ຄີບໍ່ຖືກຕ້ອງ.
error-NOT_SANDBOX = ເລື່ອນເວລາໄດ້ສະເພາະໃນລະບົບທົດລອງ.
error-BODY_TOO_LARGE = ຄຳຂໍໃຫຍ່ເກີນໄປ.
error-REQUEST_UNREADABLE = ຄຳຂໍຜິດຮູບແບບ ຫຼື ມາບໍ່ຄົບ.
error-NOT_JSON = ເນື້ອໃນບໍ່ແມ່ນ JSON ທີ່ຖືກຕ້ອງ: { $detail }.
error-BODY_MISSING = ຄຳຂໍບໍ່ມີເນື້ອໃນ. ໃຫ້ສົ່ງອອບເຈັກທັງໝົດ ເພາະມັນຈະແທນທີ່ຂໍ້ມູນທີ່ເກັບໄວ້.
error-OPTION_UNKNOWN =
    { $choices ->
        [none] ການເອີ້ນໃຊ້ນີ້ບໍ່ຮັບຕົວເລືອກໃດ.
       *[other] ບໍ່ມີຕົວເລືອກນີ້. ການເອີ້ນໃຊ້ນີ້ຮັບ: { $choices }.
    }
error-OPTION_EMPTY = ຕົວເລືອກນີ້ຕ້ອງມີຄ່າ ເຊັ່ນ =true.
error-FIELD_MISSPELT = ບໍ່ມີຊ່ອງຂໍ້ມູນນີ້. ທ່ານໝາຍເຖິງ { $meant } ບໍ?
error-ALREADY_DONE = ສິ່ງນີ້ເຮັດໄປແລ້ວ.
error-STALE = ມີຄົນປ່ຽນຂໍ້ມູນນີ້ຫຼັງຈາກທ່ານເປີດ. ກະລຸນາອ່ານຄືນກ່ອນ.
error-CHANGED_MEANWHILE = ຫຼັງຈາກທ່ານເປີດ ມີຄົນປ່ຽນຄ່ານີ້ເປັນ “{ $value }”. ບັນທຶກອີກເທື່ອເພື່ອໃຊ້ຄ່າຂອງທ່ານແທນ.
error-CLEARED_MEANWHILE = ຫຼັງຈາກທ່ານເປີດ ມີຄົນລຶບຄ່ານີ້ອອກ. ບັນທຶກອີກເທື່ອເພື່ອໃຊ້ຄ່າຂອງທ່ານແທນ.
error-NEWER_VALUE_SHOWN = ຫຼັງຈາກທ່ານເປີດ ມີຄົນປ່ຽນຄ່ານີ້. ຕອນນີ້ສະແດງຄ່າໃໝ່ແລ້ວ ແລະ ຈະຄົງໄວ້ເມື່ອບັນທຶກອີກເທື່ອ.
error-CERTIFICATE_REFUSED = ໃບຮັບຮອງຂອງເຊີບເວີບໍ່ເປັນທີ່ເຊື່ອຖື: { $detail }.
error-DATABASE_NOT_MOVED = ມີຄົນລະບຸແລ້ວວ່າເກີດຫຍັງຂຶ້ນກັບຖານຂໍ້ມູນ.
fault-reply = ຄຳຕອບທີ່ໄດ້ຮັບ: “{ $reply }”

## Any field

error-REQUIRED = ຈຳເປັນຕ້ອງລະບຸ.
error-VALUE_INVALID = ຄ່ານີ້ຜິດປະເພດ.
error-CHOICE_INVALID = ເລືອກໜຶ່ງໃນ: { $choices }.
error-TOO_LONG = ໃຊ້ໄດ້ບໍ່ເກີນ { $max } ຕົວອັກສອນ.
error-TOO_MANY = ສົ່ງໄດ້ບໍ່ເກີນເທື່ອລະ { $max } ລາຍການ.
error-OUT_OF_RANGE = ໃສ່ຈຳນວນຖ້ວນແຕ່ { $min } ຫາ { $max }.
error-TEXT_HAS_NUL = ຂໍ້ຄວາມມີຕົວອັກສອນ NUL. ກະລຸນາລຶບອອກ.
error-EMAIL_INVALID = ທີ່ຢູ່ອີເມວບໍ່ຖືກຕ້ອງ.
error-PHONE_INVALID = ເບີໂທບໍ່ຖືກຕ້ອງ. ຖ້າເປັນເບີຕ່າງປະເທດ ໃຫ້ຂຶ້ນຕົ້ນດ້ວຍ + ແລະ ລະຫັດປະເທດ.
error-PHONE_ROUNDED = ໂປຣແກຣມຕາຕະລາງໄດ້ປັດເສດເບີນີ້. ຕັ້ງຮູບແບບຖັນເປັນຂໍ້ຄວາມ ແລ້ວໃສ່ໃໝ່.
error-PRICE_INVALID = ໃສ່ລາຄາເຊັ່ນ 0,05, ມີທົດສະນິຍົມບໍ່ເກີນ 6 ຕົວ.
error-UUID_INVALID = ນີ້ບໍ່ແມ່ນ UUID. ຕົວຢ່າງທີ່ຖືກ: 3f2b8c1e-7a4d-4e0b-9c55-1d2e3f4a5b6c.
error-DATE_INVALID = ໃສ່ວັນທີເຊັ່ນ 2026-08-05.
error-TIME_INVALID = ໃສ່ເວລາເຊັ່ນ 08:00.
error-CURSOR_INVALID = Cursor ນີ້ບໍ່ແມ່ນຂອງລາຍການນີ້. ເລີ່ມໃໝ່ຈາກໜ້າທຳອິດ.

## Users

error-EMAIL_TAKEN = ມີຜູ້ໃຊ້ທີ່ໃຊ້ອີເມວນີ້ແລ້ວ.
error-PASSWORD_TOO_SHORT = ລະຫັດຜ່ານຕ້ອງມີຢ່າງໜ້ອຍ { $min } ຕົວອັກສອນ.
error-PASSWORD_WRONG = ລະຫັດຜ່ານປັດຈຸບັນບໍ່ຖືກຕ້ອງ.
error-PASSWORD_LINK_INVALID = ລິ້ງນີ້ຖືກໃຊ້ແລ້ວ ຫຼື ໝົດອາຍຸ. ຂໍລິ້ງໃໝ່ຈາກຜູ້ດູແລ.
error-OWN_ACCOUNT = ສຳລັບບັນຊີຂອງທ່ານເອງ ຕ້ອງໃຫ້ຜູ້ດູແລຄົນອື່ນເປັນຜູ້ເຮັດ.
error-USER_NOT_DISABLED = ຜູ້ໃຊ້ນີ້ເປີດໃຊ້ງານຢູ່ແລ້ວ.
error-OIDC_FAILED = ການເຂົ້າລະບົບຜ່ານບໍລິສັດບໍ່ສຳເລັດ (ຢູ່ຂັ້ນຕອນ “{ $detail }”). ເລີ່ມໃໝ່ ຫຼື ຖາມຜູ້ຄຸມລະບົບ.
error-OIDC_NO_ROLE = ບັນຊີບໍລິສັດຂອງທ່ານບໍ່ມີບົດບາດໃນ Leadline. ຂໍໃຫ້ເພີ່ມທ່ານເຂົ້າກຸ່ມໃດໜຶ່ງຂອງ Leadline.
error-OIDC_ACCOUNT_TAKEN = ບັນຊີທີ່ໃຊ້ອີເມວຂອງທ່ານຖືກປິດໃຊ້ງານ ຫຼື ເຊື່ອມກັບການເຂົ້າລະບົບນີ້ບໍ່ໄດ້. ກະລຸນາຖາມຜູ້ດູແລ.
error-TENANT_UNKNOWN = ບໍ່ມີບໍລິສັດ “{ $tenant }”. ເພີ່ມໃສ່ການຕັ້ງຄ່າກ່ອນ.
error-USER_UNKNOWN = ບໍ່ມີຜູ້ໃຊ້ທີ່ເປີດໃຊ້ງານຢູ່ໃຊ້ອີເມວນີ້.

## Leads

error-AGENT_UNKNOWN = ບໍ່ມີນາຍໜ້າໃນບໍລິສັດຂອງທ່ານທີ່ໃຊ້ອີເມວນີ້.
error-AGENT_NOT_YOURSELF = ນາຍໜ້າຮັບລູກຄ້າເອງ ຫຼື ປະໄວ້ໂດຍບໍ່ມອບໝາຍໄດ້. ມີແຕ່ຜູ້ດູແລທີ່ມອບໃຫ້ຄົນອື່ນໄດ້.
error-LEAD_DUPLICATE = ນາຍໜ້າຄົນນີ້ຕິດຕາມລູກຄ້າທີ່ເຊື່ອມກັບນັກລົງທຶນນີ້ຢູ່ແລ້ວ.
error-CRM_LEAD_NOT_ACTIVE = ການຕິດຕາມລູກຄ້ານີ້ໝົດກຳນົດແລ້ວ. ເປີດຄືນກ່ອນ.
error-LEAD_ALREADY_ACTIVE = ລູກຄ້ານີ້ຖືກຕິດຕາມຢູ່ແລ້ວ.
error-LEAD_ERASED = ຂໍ້ມູນຂອງຄົນນີ້ຖືກລຶບແລ້ວ ຈຶ່ງປ່ຽນລູກຄ້ານີ້ບໍ່ໄດ້.
error-LEAD_MERGED = ລູກຄ້ານີ້ຖືກລວມເຂົ້າກັບລາຍການອື່ນແລ້ວ. ເປີດລາຍການນັ້ນ ແລ້ວລອງໃໝ່ຢູ່ບ່ອນນັ້ນ.
error-LEAD_HAS_REQUESTS = ລຶບລູກຄ້າທີ່ມີຄຳຂໍປຶກສາບໍ່ໄດ້. ໃຫ້ລວມເຂົ້າກັບລູກຄ້າທີ່ຖືກຕ້ອງ ຫຼື ລຶບຂໍ້ມູນບຸກຄົນ.
error-LEAD_KNOWN = ຄົນນີ້ອາດເປັນລູກຄ້າເປົ້າໝາຍຢູ່ແລ້ວ: ເບິ່ງຂ້າງລຸ່ມ. ຖ້າຍັງຕ້ອງການສ້າງໃໝ່ ໃຫ້ກົດ “ບັນທຶກ” ອີກຄັ້ງ.
error-LEADS_CHANGED = ມີລູກຄ້າທີ່ກົງກັນຫຼາຍກວ່າທີ່ໜ້ານີ້ສະແດງ: ຕອນນີ້ມີ { $count } ຄົນ. ຍັງບໍ່ມີຫຍັງປ່ຽນແປງ. ກວດລາຍຊື່ ແລ້ວລອງໃໝ່.
error-STAGE_CHANGED = ເພື່ອນຮ່ວມງານຫາກໍຍ້າຍລູກຄ້ານີ້ໄປຂັ້ນຕອນອື່ນ. ຖ້າຍັງຕ້ອງການ ໃຫ້ຍ້າຍອີກຄັ້ງ.
error-LEAD_GONE = ລູກຄ້ານີ້ຖືກມອບໃຫ້ເພື່ອນຮ່ວມງານ ຫຼື ຖືກລຶບແລ້ວ. ໃຫ້ສຳເນົາສິ່ງທີ່ທ່ານພິມໄວ້ ແລ້ວສົ່ງຕໍ່.
error-LOST_REASON_MISSING = ກະລຸນາບອກເຫດຜົນທີ່ເສຍລູກຄ້າ.
error-STAGE_IN_USE = ຂັ້ນຕອນ “{ $name }” ຍັງມີລູກຄ້າ { $count } ຄົນ ລວມທັງທີ່ໝົດກຳນົດ. ໃຫ້ຍ້າຍອອກກ່ອນ ຈາກໜ້າລາຍຊື່ລູກຄ້າ.
error-STAGE_FIXED = ລຶບຂັ້ນຕອນ “ໃໝ່”, “ປິດການຂາຍ” ແລະ “ເສຍລູກຄ້າ” ບໍ່ໄດ້.
error-NAME_TAKEN = ຊື່ນີ້ຖືກໃຊ້ແລ້ວ.
error-NO_AGENT_AVAILABLE = ບໍ່ມີນາຍໜ້າທີ່ພ້ອມຮັບ. ແຕ່ລະຄົນເລືອກເອງໄດ້ໃນໂປຣໄຟລ໌ຂອງຕົນ.
error-WORKING_DAY_EMPTY = ເວລາເລີກວຽກຕ້ອງຢູ່ຫຼັງເວລາເລີ່ມວຽກ.
error-WEB_ADDRESS_INVALID = ໃສ່ທີ່ຢູ່ເວັບທີ່ຂຶ້ນຕົ້ນດ້ວຍ https:// ຫຼື http://.
error-VISITOR_NEEDS_TOKEN = ມີແຕ່ຄຳຂໍທີ່ມີໂທເຄັນເວັບໄຊຂອງບໍລິສັດທີ່ລະບຸຜູ້ເຂົ້າຊົມໄດ້.
error-SEARCH_EMPTY = ການຄົ້ນຫາຕ້ອງມີເມືອງ, ໂຄງການ, ລາຄາ ຫຼື ຈຳນວນຫ້ອງ.
error-PERIOD_INVALID = ໄລຍະເວລາຕ້ອງບໍ່ສິ້ນສຸດກ່ອນວັນເລີ່ມ ແລະ ຍາວບໍ່ເກີນ { $max } ມື້.
error-TIME_PASSED = ເວລານີ້ຜ່ານໄປແລ້ວ.
error-TIME_TOO_FAR = ເວລານີ້ໄກເກີນ { $max } ມື້.
error-NUMBER_OPTED_OUT = ເບີນີ້ເຊົາຮັບ SMS ແລ້ວ ຈຶ່ງສົ່ງຫາບໍ່ໄດ້. ເຈົ້າຂອງເບີກັບມາຮັບໄດ້ໂດຍຕອບ START.
error-NUMBER_DO_NOT_CONTACT = ຄົນນີ້ຖືກໝາຍວ່າຫ້າມຕິດຕໍ່ ຈຶ່ງສົ່ງ SMS ຫາບໍ່ໄດ້.
error-NUMBER_MISSING = ລູກຄ້າຄົນນີ້ບໍ່ມີເບີໂທ. ເພີ່ມເບີກ່ອນຈຶ່ງສົ່ງ SMS ໄດ້.
error-NUMBER_NOT_MOBILE = ນີ້ບໍ່ແມ່ນເບີມືຖື ຈຶ່ງສົ່ງ SMS ຫາບໍ່ໄດ້.
error-GATEWAY_MISSING = ບໍລິສັດຂອງທ່ານຍັງບໍ່ມີເກດເວ SMS. ຜູ້ດູແລເພີ່ມໄດ້ໃນ ການເຊື່ອມຕໍ່.
error-DAILY_LIMIT_REACHED = ທ່ານສົ່ງຄົບຈຳນວນສູງສຸດຂອງມື້ນັ້ນແລ້ວ ({ $max }). ເລືອກມື້ອື່ນ ຫຼື ຂໍໃຫ້ຜູ້ດູແລເພີ່ມຈຳນວນ.
error-QUIET_HOURS = ຍັງບໍ່ໄດ້ສົ່ງ: ຂໍ້ຄວາມຈະໄປເຖິງເວລາ { $time } ເຊິ່ງນອກໂມງເຮັດວຽກ. ເລືອກເວລາອື່ນ ຫຼື ກົດປຸ່ມອີກເທື່ອເພື່ອຢືນຢັນ.
error-MESSAGE_NOT_WAITING = ຂໍ້ຄວາມນີ້ບໍ່ໄດ້ລໍຖ້າແລ້ວ ຈຶ່ງຍົກເລີກບໍ່ໄດ້.
error-REPLY_HAS_LEAD = ການສົນທະນານີ້ຖືກສົ່ງຕໍ່ໃຫ້ລູກຄ້າເປົ້າໝາຍແລ້ວ.
error-NUMBER_CHANGED = ຍັງບໍ່ໄດ້ສົ່ງ: ຕອນນີ້ເບີຂອງລູກຄ້າແມ່ນ { $number }. ໂຫຼດໜ້າໃໝ່ ແລ້ວກວດວ່າຖືກຕ້ອງ.
error-MESSAGE_JUST_SENT = ທ່ານຫາກໍສົ່ງ ຫຼື ຕັ້ງເວລາຂໍ້ຄວາມດຽວກັນນີ້ ຈຶ່ງບໍ່ໄດ້ສົ່ງຊ້ຳ.
error-INSTANT_INVALID = ໃສ່ເວລາພ້ອມເຂດເວລາ ເຊັ່ນ 2026-08-05T09:30:00+07:00.
error-CONTACT_NEEDS_ADMIN = ເພື່ອນຮ່ວມງານກໍມີລູກຄ້າເປົ້າໝາຍຂອງຄົນນີ້ ສະນັ້ນມີແຕ່ຫົວໜ້າທີມ ຫຼື ຜູ້ດູແລທີ່ອະນຸຍາດໃຫ້ຕິດຕໍ່ຄືນໄດ້.
error-MERGE_SAME_LEAD = ເລືອກລູກຄ້າອື່ນທີ່ບໍ່ແມ່ນລາຍການນີ້.
error-MERGE_TWO_INVESTORS = ລູກຄ້າສອງລາຍການນີ້ມີ ID ນັກລົງທຶນຕ່າງກັນ. ເລືອກ ID ທີ່ຈະເກັບໄວ້.
error-MERGE_CHOICE_UNKNOWN = ຕອນນີ້ທັງສອງລາຍການບໍ່ມີຄ່ານີ້. ກະລຸນາເລືອກໃໝ່.
error-PERSON_NOT_NAMED = ກະລຸນາໃສ່ອີເມວ, ເບີໂທ ຫຼື ID ນັກລົງທຶນ.
error-PERSON_AMBIGUOUS = ມີຫຼາຍຄົນໃຊ້ເບີນີ້. ເພີ່ມອີເມວ ຫຼື ລະບຸລູກຄ້າ (leadId).
error-ERASURE_WAITS_FOR_FILE = ຍັງບໍ່ໄດ້ລຶບຫຍັງ ເພາະກຳລັງອ່ານ ຫຼື ນຳເຂົ້າໄຟລ໌ທີ່ອາດມີຂໍ້ມູນຂອງຄົນນີ້. ລອງໃໝ່ເມື່ອສຳເລັດແລ້ວ.
error-ERASURE_WAITS_FOR_MESSAGE = ຍັງບໍ່ໄດ້ລຶບຫຍັງ ເພາະຕອນນີ້ມີ SMS ເຖິງຄົນນີ້ຢູ່ທີ່ເກດເວ. ອີກບຶດໜຶ່ງໃຫ້ລອງໃໝ່.
error-FIELD_UNKNOWN = ບໍລິສັດບໍ່ມີຊ່ອງຂໍ້ມູນ “{ $name }”.
error-FIELD_NAME_TAKEN = ມີຊ່ອງຂໍ້ມູນຊື່ນີ້ຢູ່ແລ້ວ.
error-FIELD_KIND_LOCKED = ປ່ຽນປະເພດຂອງຊ່ອງຂໍ້ມູນບໍ່ໄດ້. ໃຫ້ເພີ່ມຊ່ອງໃໝ່ແທນ.
error-NUMBER_INVALID = ຄ່ານີ້ບໍ່ແມ່ນຕົວເລກ. ໃຫ້ຂຽນແບບ 1500.5.
error-LEAD_EXPIRY_NOT_LATER = ເລືອກວັນທີຫຼັງຈາກວັນໝົດກຳນົດປັດຈຸບັນ.

error-IMPORT_ROW_REPEATED = ເປັນຄົນດຽວກັນກັບແຖວ { $line }.
error-IMPORT_ID_REPEATED = ມີ ID ດຽວກັນກັບແຖວ { $line }.
error-IMPORT_PRICE_CHANGES = “{ $title }” ປ່ຽນຈາກ { $before } ເປັນ { $after }.
error-IMPORT_LEAD_EXISTS = ຄົນນີ້ເປັນລູກຄ້າເປົ້າໝາຍຢູ່ແລ້ວ.
error-IMPORT_LEAD_OF_COLLEAGUE = ຄົນນີ້ເປັນລູກຄ້າຂອງ { $agent }.
error-IMPORT_ROW_HIDDEN = ແຖວນີ້ຖືກເຊື່ອງໄວ້ໃນຕາຕະລາງ. ໃຫ້ສະແດງແຖວ ແລ້ວນຳເຂົ້າໄຟລ໌ອີກຄັ້ງ.
error-IMPORT_LETTERS_LOST = ບາງຕົວອັກສອນສູນຫາຍ ຫຼື ເສຍຫາຍຕອນບັນທຶກໄຟລ໌. ບັນທຶກໃໝ່ເປັນ XLSX ຫຼື CSV UTF-8, ຫຼື ເລືອກລະຫັດຕົວອັກສອນອື່ນ.
error-IMPORT_NUMBER_UNCLEAR = “{ $value }” ອາດອ່ານໄດ້ເປັນສອງຈຳນວນທີ່ຕ່າງກັນ. ໃຫ້ຂຽນໂດຍບໍ່ໃສ່ເຄື່ອງໝາຍຂັ້ນຫຼັກພັນ.
error-IMPORT_DATE_UNCLEAR = “{ $value }” ອາດເປັນ ວັນ/ເດືອນ ຫຼື ເດືອນ/ວັນ. ກະລຸນາລະບຸວ່າແບບໃດ (dateOrder).
error-IMPORT_NOT_DONE = ຍ້ອນກັບໄດ້ສະເພາະການນຳເຂົ້າລູກຄ້າທີ່ສຳເລັດແລ້ວ.
error-IMPORT_MARK_UNCLEAR = ຖັນ “ຫ້າມຕິດຕໍ່” ຕ້ອງຂຽນວ່າ ແມ່ນ ຫຼື ບໍ່.
error-IMPORT_ROW_IS_FOOTER = ແຖວນີ້ຄ້າຍຍອດລວມ ຫຼື ໝາຍເຫດ: ບໍ່ມີເບີ, ອີເມວ ຫຼື ຊື່ຄົນ.
error-IMPORT_NO_MATCH = ບໍ່ມີລູກຄ້າທີ່ຕິດຕາມຢູ່ໃຊ້ອີເມວ ຫຼື ເບີໂທນີ້.
error-IMPORT_SEVERAL_MATCHES = ມີລູກຄ້າຫຼາຍຄົນໃຊ້ອີເມວ ຫຼື ເບີໂທນີ້. ກະລຸນາເຊື່ອມຄົນທີ່ຖືກຕ້ອງດ້ວຍຕົນເອງ.
error-IMPORT_ALREADY_LINKED = ລູກຄ້ານີ້ເຊື່ອມກັບນັກລົງທຶນນີ້ຢູ່ແລ້ວ.
error-IMPORT_LINKED_TO_OTHER = ລູກຄ້ານີ້ເຊື່ອມກັບນັກລົງທຶນຄົນອື່ນ. ຖ້າບໍ່ຖືກ ໃຫ້ປ່ຽນດ້ວຍຕົນເອງ.
error-IMPORT_TOO_MANY_ROWS = ໄຟລ໌ມີຫຼາຍກວ່າ { $max } ແຖວ. ກະລຸນາແບ່ງໄຟລ໌.

## Interest requests

error-RATE_LIMITED = ມີຄຳຂໍຫຼາຍເກີນໄປ. ລອງໃໝ່ໃນອີກ { $seconds } ວິນາທີ.
error-ORIGIN_NOT_ALLOWED = ເວັບໄຊນີ້ບໍ່ມີສິດສົ່ງຄຳຂໍ. ຜູ້ຄຸມລະບົບເພີ່ມໃສ່ allowed_origins ໄດ້.
error-IDEMPOTENCY_KEY_INVALID = Idempotency-Key ຕ້ອງມີ 1 ຫາ 255 ຕົວອັກສອນ. ສຳລັບຄຳຂໍປຶກສາ ຕ້ອງເປັນ UUID ແບບສຸ່ມ.
error-IDEMPOTENCY_CONFLICT = Idempotency-Key ນີ້ຖືກໃຊ້ກັບຂໍ້ມູນອື່ນແລ້ວ. ໃຊ້ຄີໃໝ່ສຳລັບຄຳຂໍໃໝ່.
error-CONSENT_REQUIRED = ຕ້ອງມີຄຳຍິນຍອມຈາກທ່ານຈຶ່ງຈະຕິດຕໍ່ຫາທ່ານໄດ້.
error-CONSENT_WITHDRAWN = ຄົນນີ້ໄດ້ຖອນຄຳຍິນຍອມແລ້ວ.
error-OPPORTUNITY_UNKNOWN = ບໍ່ມີໂອກາດນີ້.
error-OPPORTUNITY_WITHDRAWN = ໂອກາດນີ້ປິດຮັບແລ້ວ.

## Destinations and jobs

error-DESTINATION_UNREACHABLE = ເຊື່ອມຕໍ່ປາຍທາງບໍ່ໄດ້ ຫຼື ຄຳຕອບສູນຫາຍ.
error-DESTINATION_NOT_SET_UP = ປາຍທາງບໍ່ມີໃນການຕັ້ງຄ່າຂອງ worker ທີ່ລອງສົ່ງ.
error-DESTINATION_TIMEOUT = ປາຍທາງບໍ່ຕອບທັນເວລາ.
error-DESTINATION_THROTTLED = ປາຍທາງຂໍໃຫ້ພັກການສົ່ງ (ສະຖານະ { $status }).
error-DESTINATION_FAILED = ປາຍທາງເກີດຂໍ້ຜິດພາດ (ສະຖານະ { $status }).
error-DESTINATION_REFUSED = ປາຍທາງປະຕິເສດເຫດການ (ສະຖານະ { $status }).
error-CRM_SIGN_IN_FAILED = ເຂົ້າສູ່ລະບົບ CRM ບໍ່ສຳເລັດ (ສະຖານະ { $status }). ກວດທີ່ຢູ່, client id ແລະ ລະຫັດລັບ.
error-CRM_USER_MISSING = ຜູ້ໃຊ້ CRM ທີ່ຜູກກັບ API client ຂອງ Leadline ຖືກລຶບແລ້ວ. ກຳນົດຜູ້ໃຊ້ອື່ນໃຫ້ client ນີ້ໃນ SuiteCRM.
error-CRM_ADDRESS_UNCHANGED = CRM ບໍ່ໄດ້ໝາຍທີ່ຢູ່ອີເມວວ່າເຊົາຮັບ ຫຼື ລຶບມັນອອກ. ໃຫ້ສິດແກ້ໄຂທີ່ຢູ່ແກ່ຜູ້ໃຊ້ CRM ຂອງ Leadline.
error-JOB_LOST = ໂປຣເຊສຢຸດກະທັນຫັນໃນຂະນະທີ່ເຮັດວຽກນີ້, ອາດເປັນຍ້ອນໜ່ວຍຄວາມຈຳບໍ່ພໍ.
error-JOB_FAILED = ວຽກລົ້ມເຫຼວ: { $detail }
error-JOB_DISCARDED = ວຽກລົ້ມເຫຼວຊ້ຳໆ ແລະ ຜູ້ດູແລໄດ້ລົ້ມເລີກແລ້ວ.
error-MAIL_NOT_SENT =
    { $status ->
        [none] ເຊື່ອມຕໍ່ເຊີບເວີອີເມວບໍ່ໄດ້.
        [address] ທີ່ຢູ່ອີເມວນີ້ໃຊ້ບໍ່ໄດ້.
        [needs_tls] ເຊີບເວີອີເມວຕ້ອງການ STARTTLS. ຕື່ມ ?tls=required ໃສ່ທ້າຍ smtp.url.
        [no_tls] ເຊີບເວີອີເມວບໍ່ຮອງຮັບ STARTTLS. ຖ້າຈະສົ່ງໂດຍບໍ່ເຂົ້າລະຫັດ ໃຫ້ຕື່ມ ?tls=none ໃສ່ທ້າຍ smtp.url.
       *[other] ເຊີບເວີອີເມວຕອບວ່າ { $status }.
    }

## Kafka

error-KAFKA_NOT_CONFIGURED = ບໍ່ມີ Kafka ໃນການຕັ້ງຄ່າ.
error-KAFKA_UNAVAILABLE = Kafka ບໍ່ຕອບຕາມປົກກະຕິ: { $detail }.
error-REPLAY_START_UNCLEAR = ໃສ່ເວລາ ຫຼື offset ຢ່າງໃດຢ່າງໜຶ່ງ.
error-REPLAY_RUNNING = ມີການອ່ານຄືນອື່ນກຳລັງດຳເນີນຢູ່. ລໍຖ້າໃຫ້ແລ້ວ ຫຼື ຍົກເລີກໃນໜ້າການເຄື່ອນໄຫວ.
error-REPLAY_NO_PARTITIONS = Kafka ບໍ່ມີ topic ຫຼື ພາທິຊັນນີ້.

## Activity and dead letters

error-CRM_ACTIVITY_INVALID_PAYLOAD = ລາຍການບໍ່ກົງກັບຂໍ້ກຳນົດຂໍ້ມູນຂອງໜ້າຮ້ານ.
error-ACTIVITY_NOT_JSON = ລາຍການບໍ່ແມ່ນອອບເຈັກ JSON: { $detail }.
error-ACTIVITY_TOPIC_UNKNOWN = { $topic } ບໍ່ແມ່ນ topic ການເຄື່ອນໄຫວ.
error-ACTIVITY_FIELD_MISSING = ຂາດ { $field }.
error-ACTIVITY_FIELD_INVALID =
    { $field } ຕ້ອງເປັນ { $expected ->
        [object] ອອບເຈັກ
        [uuid] UUID
        [number] ຕົວເລກ
        [integer] ຈຳນວນຖ້ວນ
        [integers] ລາຍການຈຳນວນຖ້ວນ
        [time] ເວລາພ້ອມສ່ວນຕ່າງຈາກ UTC
       *[text] ຂໍ້ຄວາມ
    }, ແຕ່ພັດເປັນ { $value }.
error-ACTIVITY_DURATION_NEGATIVE = { $field } ຕ້ອງບໍ່ຕິດລົບ, ແຕ່ພັດເປັນ { $value }.
error-ACTIVITY_FIELD_TOO_LONG = { $field } ມີຫຼາຍກວ່າ { $max } ຕົວອັກສອນ ຫຼື ລາຍການ.
error-ACTIVITY_FILTER_EMPTY = { $field } ບໍ່ໄດ້ລະບຸເມືອງ, ຜູ້ພັດທະນາ, ໂຄງການ, ລາຄາ ຫຼື ຈຳນວນຫ້ອງ.
error-ACTIVITY_ACTION_NUMERIC = { $field } ເປັນຕົວເລກ { $value } ແທນທີ່ຈະເປັນຊື່.
error-DEAD_LETTER_NOT_OPEN = ມີຄົນຈັດການລາຍການຜິດພາດນີ້ແລ້ວ.
error-DEAD_LETTER_SELECTION_EMPTY = ເລືອກລາຍການຜິດພາດທີ່ຈະປະມວນຜົນຄືນ.
error-CORRECTION_NOT_ACTIVITY = ແກ້ໄຂໄດ້ສະເພາະການເຄື່ອນໄຫວໃນໜ້າຮ້ານ.
error-CORRECTION_OUTSIDE_TENANT = UserId ນີ້ບໍ່ໄດ້ເຊື່ອມກັບລູກຄ້າທີ່ບໍລິສັດຂອງທ່ານຕິດຕາມຢູ່.
error-CORRECTION_ACTION_UNKNOWN = ໜ້າຮ້ານບໍ່ມີ ActionType ນີ້, ລາຍການນີ້ຈຶ່ງຈະບໍ່ເຂົ້າຟີດໃດເລີຍ. ກະລຸນາກວດການສະກົດ.

## Campaigns

error-CAM2_TYPE_NOT_FROM_EVENT = ແຄມເປນສຳລັບຜູ້ຊື້ອອນລາຍຕ້ອງເປັນປະເພດ FROM_EVENT.
error-CAM2_CHAIN_COUNT = ແຄມເປນສຳລັບຜູ້ຊື້ອອນລາຍຕ້ອງມີຂໍ້ຄວາມພຽງຊຸດດຽວ, ບໍ່ແມ່ນ { $count } ຊຸດ.
error-CAM2_ACTION_COUNT = ຊຸດຂໍ້ຄວາມຕ້ອງມີສາມຂໍ້ຄວາມພໍດີ, ບໍ່ແມ່ນ { $count }.
error-CAM2_DAY_MISSING = ຂາດຂໍ້ຄວາມ { $day }.
error-CAM2_DAY_DUPLICATED = ມີຂໍ້ຄວາມ { $day } ຢູ່ແລ້ວ.
error-CAM2_DAY_UNKNOWN = ມື້ຕ້ອງເປັນ D0, D3 ຫຼື D5, ບໍ່ແມ່ນ “{ $day }”.
error-CAM2_ACTION_NOT_SMS = ທຸກຂໍ້ຄວາມຂອງແຄມເປນນີ້ຕ້ອງເປັນ SMS.
error-SMS_CONTENT_INVALID =
    { $problem ->
        [control] ລຶບຕົວອັກສອນທີ່ເບິ່ງບໍ່ເຫັນ { $character } ອອກ.
        [variable] ບໍ່ມີຕົວປ່ຽນ “{ $name }”.
        [unclosed] ມີຕົວປ່ຽນທີ່ບໍ່ໄດ້ປິດດ້ວຍ { "}}" }.
        [braces] ຕົວປ່ຽນຕ້ອງມີວົງປີກກາຂ້າງລະສອງອັນ: { "{{" }{ $name }{ "}}" }.
        [length] ຂໍ້ຄວາມຍາວ { $parts } ທ່ອນ, ແຕ່ອະນຸຍາດບໍ່ເກີນ { $max } ທ່ອນ.
       *[blank] ກະລຸນາຂຽນຂໍ້ຄວາມ.
    }
error-CAM2_AB_TESTING_NOT_ALLOWED = ແຄມເປນສຳລັບຜູ້ຊື້ອອນລາຍມີການທົດສອບ A/B ຫຼື ການແບ່ງສັດສ່ວນບໍ່ໄດ້.
error-ONLINE_PURCHASE_DAY_NOT_ALLOWED = ມີແຕ່ແຄມເປນສຳລັບຜູ້ຊື້ອອນລາຍທີ່ແບ່ງຂໍ້ຄວາມຕາມມື້ໄດ້.
error-CAM2_TEMPLATE_LOCKED = ແຄມເປນນີ້ມີຜູ້ຊື້ແລ້ວ ຈຶ່ງປ່ຽນໄດ້ແຕ່ຊື່. ຖ້າຢາກໃຊ້ຂໍ້ຄວາມອື່ນ ໃຫ້ເລືອກ “ປ່ຽນແທນ” ໃນໜ້າແຄມເປນ.
error-ONE_TIME_SHAPE = ແຄມເປນສົ່ງເທື່ອດຽວຕ້ອງມີ SMS ດຽວ ແລະ ບໍ່ມີການທົດສອບ A/B.
error-ONE_TIME_LIST_MISSING = ອັບໂຫຼດລາຍຊື່ກ່ອນ ແລະ ລໍຖ້າຈົນອ່ານແລ້ວ.
error-CAMPAIGN_TYPE_LOCKED = ປ່ຽນປະເພດຂອງແຄມເປນນີ້ບໍ່ໄດ້. ກະລຸນາສ້າງແຄມເປນໃໝ່.
error-CAMPAIGN_REPLACED = ມີແຄມເປນອື່ນມາປ່ຽນແທນແລ້ວ.
error-TEST_NUMBERS_MISSING = ບໍ່ໄດ້ສົ່ງການທົດສອບ: ບໍ່ມີເບີທົດສອບ ຫຼື ທຸກເບີເຊົາຮັບ SMS ແລ້ວ. ຜູ້ດູແລເພີ່ມໄດ້ໃນການຕັ້ງຄ່າ.
error-SEND_WINDOW_EMPTY = ເວລາສິ້ນສຸດຕ້ອງບໍ່ກົງກັບເວລາເລີ່ມ.
error-SEND_AT_PASSED = ເວລາສົ່ງກາຍໄປແລ້ວ. ເລືອກເວລາຫຼັງຈາກນີ້ ຫຼື ປະຫວ່າງໄວ້ເພື່ອສົ່ງທັນທີທີ່ອະນຸມັດ.
error-CAMPAIGN_STARTED = ແຄມເປນເລີ່ມແລ້ວ ຈຶ່ງຖອນການອະນຸມັດບໍ່ໄດ້. ໃຫ້ພັກໄວ້ ຫຼື ຢຸດແທນ.
error-CAMPAIGN_WRONG_STATE =
    ເຮັດສິ່ງນີ້ບໍ່ໄດ້ເມື່ອແຄມເປນ{ $status ->
        [DRAFT] ຍັງເປັນສະບັບຮ່າງ
        [PENDING_APPROVAL] ລໍຖ້າອະນຸມັດຢູ່
        [RUNNING] ກຳລັງດຳເນີນ
        [PAUSED] ພັກຢູ່
        [STOPPED] ຢຸດແລ້ວ
       *[COMPLETED] ສຳເລັດແລ້ວ
    }.
error-REVISION_OUTDATED = ແຄມເປນມີການປ່ຽນແປງຫຼັງຈາກທ່ານອ່ານ. ກະລຸນາອ່ານສະບັບທີ { $revision } ກ່ອນ.
error-SELF_APPROVAL = ຕ້ອງມີອີກຄົນໜຶ່ງ: ທ່ານອະນຸມັດວຽກຂອງຕົນເອງບໍ່ໄດ້.

## Files and cohorts

error-BUSINESS_DATE_IN_FUTURE = ຍັງບໍ່ຮອດວັນທີນີ້.
error-PREVIEW_UNUSABLE = ຕົວຢ່າງນີ້ຖືກໃຊ້ແລ້ວ ຫຼື ເກົ່າກວ່າໜຶ່ງມື້. ອັບໂຫຼດໄຟລ໌ອີກເທື່ອ.
error-FILE_EMPTY = ໄຟລ໌ຫວ່າງເປົ່າ.
error-FILE_TOO_LARGE = ໄຟລ໌ໃຫຍ່ກວ່າ { $megabytes } MB ຫຼື ເກີນຂະໜາດນັ້ນເມື່ອແຕກໄຟລ໌. ກະລຸນາແບ່ງໄຟລ໌.
error-FILE_ROW_TOO_LARGE = ແຖວ { $line } ໃຫຍ່ກວ່າ { $megabytes } MB. ໄຟລ໌ນີ້ຖືກຕ້ອງບໍ ແລະ ປິດວົງຢືມຄົບແລ້ວບໍ?
error-FILE_CELL_TOO_LONG = ຊ່ອງໜຶ່ງໃນແຖວ { $line } ມີຫຼາຍກວ່າ { $max } ຕົວອັກສອນ.
error-FILE_TOO_WIDE = ແຖວ { $line } ມີຄ່າຢູ່ກາຍຖັນທີ { $max }. ລຶບຖັນທີ່ບໍ່ຈຳເປັນອອກ.
error-UPLOAD_QUOTA_USED = ບໍລິສັດຂອງທ່ານອັບໂຫຼດແລ້ວ { $gigabytes } GB ພາຍໃນໜຶ່ງມື້. ແຕ່ລະໄຟລ໌ຈະເກັບໄວ້ໜຶ່ງມື້, ກະລຸນາລອງໃໝ່ພາຍຫຼັງ.
error-FILE_UNREADABLE = ໄຟລ໌ເສຍຫາຍ: { $detail }.
error-FILE_FORMAT_UNSUPPORTED = ອ່ານໄຟລ໌ປະເພດນີ້ບໍ່ໄດ້. ບັນທຶກເປັນ CSV, XLSX, XLS ຫຼື ODS ໂດຍບໍ່ໃສ່ລະຫັດຜ່ານ.
error-FILE_QUOTE_UNCLOSED = ວົງຢືມໃນແຖວ { $line } ບໍ່ໄດ້ປິດ ເຊິ່ງຈະເຮັດໃຫ້ແຖວຫຼັງຈາກນັ້ນຕົກຫຼົ່ນ.
error-FILE_SHEETS_DIFFER = ແຜ່ນງານ “{ $first }” ແລະ “{ $second }” ມີຫົວຖັນຕ່າງກັນ. ໃຫ້ຕັ້ງຫົວຖັນຄືກັນ ຫຼື ລຶບແຜ່ນທີ່ບໍ່ຕ້ອງການອ່ານ.
error-FILE_COLUMN_MISSING = ໄຟລ໌ບໍ່ມີຖັນຊື່ { $column }. ທ່ານເລືອກຖັນທີ່ມີຂໍ້ມູນນີ້ໄດ້ໃນໜ້າຕົວຢ່າງ.
error-FILE_COLUMN_REPEATED = ໄຟລ໌ມີສອງຖັນຊື່ { $column }. ລຶບ ຫຼື ປ່ຽນຊື່ຖັນໜຶ່ງ.
error-FILE_COLUMNS_COMPETE = ຖັນ “{ $first }” ແລະ “{ $second }” ຈະຖືກໃຊ້ເປັນຂໍ້ມູນດຽວກັນ. ເລືອກຖັນໜຶ່ງໃນໜ້າຕົວຢ່າງ ຫຼື ລຶບອີກຖັນອອກຈາກໄຟລ໌.
error-FILE_IS_WEB_PAGE = ໄຟລ໌ນີ້ເປັນໜ້າເວັບ (HTML) ຫຼື XML ບໍ່ວ່າຈະມີຊື່ແນວໃດ. ເປີດໃນໂປຣແກຣມຕາຕະລາງ ແລ້ວບັນທຶກເປັນ XLSX ຫຼື CSV.
error-FILE_WORKBOOK_TOO_LARGE = ໄຟລ໌ XLS ຫຼື ODS ມີໄດ້ບໍ່ເກີນ { $max } ຊ່ອງ ແລະ { $megabytes } MB. ບັນທຶກໄຟລ໌ນີ້ເປັນ XLSX ຫຼື CSV.
error-SALES_NUMBERS_ROUNDED = ໂປຣແກຣມຕາຕະລາງໄດ້ປັດເສດເບີໂທ: ແຖວ { $line } ເປັນ { $value }. ຕັ້ງຮູບແບບຖັນເປັນຂໍ້ຄວາມ ແລ້ວສົ່ງອອກໃໝ່.
error-SALES_DATE_ORDER_AMBIGUOUS = ວັນທີອາດເປັນ ວັນ/ເດືອນ ຫຼື ເດືອນ/ວັນ ເຊິ່ງໄດ້ຜູ້ຊື້ຕ່າງກັນ. ກະລຸນາລະບຸວ່າແບບໃດ (dateOrder).
error-SALES_DATES_UNREADABLE = ອ່ານວັນທີບໍ່ໄດ້ເລີຍ. ໃຫ້ຂຽນແບບ { $date } 14:30.
error-SALES_NO_ROWS_ON_DATE = ໄຟລ໌ບໍ່ມີການຂາຍອອນລາຍໃນວັນທີ { $date }. ກວດວັນທີທີ່ທ່ານໃສ່.
error-SALES_NO_VALID_NUMBERS = ບໍ່ມີການຂາຍໃດໃນວັນທີ { $date } ທີ່ມີເບີມືຖືພາຍໃນປະເທດ.

error-SALES_NOT_CONFIGURED = ແຄມເປນນີ້ບໍ່ມີຖານຂໍ້ມູນການຂາຍໃຫ້ອ່ານ.
error-SALES_RULE_MISSING = ຜູ້ຄຸມລະບົບຍັງບໍ່ໄດ້ກຳນົດວ່າການຂາຍໃດເປັນອອນລາຍ (sales.online_rule), ຈຶ່ງບໍ່ມີການອ່ານຂໍ້ມູນ.
error-SALES_RULE_COLUMNS_MISSING = ແຍກການຂາຍອອນລາຍອອກຈາກການຂາຍອື່ນບໍ່ໄດ້ ເພາະໄຟລ໌ຂາດ: { $columns }. ສົ່ງອອກໃໝ່ພ້ອມຖັນເຫຼົ່ານັ້ນ.
error-SALES_SOURCE_FAILED = ອ່ານຖານຂໍ້ມູນການຂາຍບໍ່ໄດ້: { $detail }.
error-SALES_DAY_EMPTY = ຖານຂໍ້ມູນການຂາຍບໍ່ມີການຂາຍອອນລາຍທີ່ມີເບີຖືກຕ້ອງໃນວັນທີ { $date }.

## Runs

error-RUN_WRONG_STATE = ຮອບສົ່ງນີ້ບໍ່ໄດ້ລໍຖ້າການຕັດສິນ.
error-LIST_SUPERSEDED = ມີລາຍຊື່ໃໝ່ກວ່າຖືກອັບໂຫຼດໃນຂະນະທີ່ອ່ານລາຍຊື່ນີ້ ແລະ ໄດ້ແທນທີ່ແລ້ວ.
error-RUN_OVER_CEILING = ຜູ້ຮັບ { $count } ຄົນເກີນ { $ceiling } ຄົນຕໍ່ມື້ທີ່ອະນຸມັດໄວ້. ຕ້ອງໃຫ້ອີກຄົນໜຶ່ງປ່ອຍ ຫຼື ງົດຮອບສົ່ງນີ້.
error-RUN_REPEATED = ຜູ້ຊື້ເຫຼົ່ານີ້ເກືອບທັງໝົດເຄີຍຢູ່ໃນກຸ່ມຂອງ 30 ມື້ຜ່ານມາ, ນີ້ຈຶ່ງອາດເປັນໄຟລ໌ດຽວກັນແຕ່ໃສ່ວັນທີອື່ນ. ຖ້າປ່ອຍຮອບສົ່ງ ເຂົາເຈົ້າຈະໄດ້ຮັບ SMS ອີກ.
error-COHORT_CANCELLED = ມີຄົນຍົກເລີກກຸ່ມນີ້ແລ້ວ.
error-COHORT_HAS_NOTHING_UNSENT = ກຸ່ມນີ້ບໍ່ເຫຼືອຂໍ້ຄວາມໃຫ້ສົ່ງແລ້ວ.
error-RUN_RESTORED = ຖານຂໍ້ມູນຖືກກູ້ຄືນຈາກຂໍ້ມູນສຳຮອງ ແລະ ຮອບນີ້ອາດສົ່ງໄປແລ້ວຫຼັງການສຳຮອງ. ກວດກັບເກດເວກ່ອນປ່ອຍ.
error-RUN_CATCH_UP = ຂໍ້ມູນຂອງວັນດັ່ງກ່າວຕົກຫຼົ່ນ ແລະ ຖືກອ່ານຊ້າ. ປ່ອຍຮອບສົ່ງຖ້າຂໍ້ຄວາມຍັງເໝາະສົມ ຫຼື ງົດສົ່ງ.
error-RUN_MOSTLY_UNKNOWN = OCS ຮູ້ຈັກເບີເຫຼົ່ານີ້ບໍ່ຮອດ 1 ໃນ 10, ຮູບແບບເບີຈຶ່ງອາດຈະຜິດ. ກວດກ່ອນປ່ອຍຮອບສົ່ງ.
error-RUN_TOO_LATE = ຮອບສົ່ງຊ້າກວ່າກຳນົດເກີນ { $hours } ຊົ່ວໂມງ. ຜູ້ດູແລຍັງປ່ອຍໄດ້.
error-RUN_DROPPED = ມີຄົນງົດຮອບສົ່ງນີ້ແລ້ວ.
error-RUN_CAMPAIGN_STOPPED = ແຄມເປນຖືກຢຸດແລ້ວ.
error-OCS_NOT_CONFIGURED = ຍັງບໍ່ໄດ້ຕັ້ງຄ່າບໍລິການ OCS ຈຶ່ງກວດການເຂົ້າລະບົບບໍ່ໄດ້. ຮອບສົ່ງກຳລັງລໍຖ້າ.
error-OCS_UNAVAILABLE =
    { $status ->
        [none] ເຊື່ອມຕໍ່ OCS ບໍ່ໄດ້.
       *[other] OCS ຕອບດ້ວຍສະຖານະ { $status }.
    } ຈະບໍ່ສົ່ງຈົນກວ່າ OCS ຈະຕອບ.
error-OCS_TIMEOUT = OCS ບໍ່ຕອບທັນເວລາ.
error-OCS_SOURCE_UNAVAILABLE = ອ່ານລາຍງານຜູ້ໃຊ້ບໍລິການບໍ່ໄດ້.
error-OCS_REPLY_INCOMPLETE = OCS ຕອບບໍ່ຄົບທຸກເບີ. ຈະບໍ່ສົ່ງຈົນກວ່າຈະຕອບຄົບ.
error-SMS_NOT_CONFIGURED = ຍັງບໍ່ໄດ້ຕັ້ງຄ່າເກດເວ SMS. ຮອບສົ່ງກຳລັງລໍຖ້າ.
error-SMS_GATEWAY_UNAVAILABLE = ເກດເວ SMS ຂັດຂ້ອງ ຫຼື ຂໍໃຫ້ສົ່ງຊ້າລົງ. ຮອບສົ່ງຈະສືບຕໍ່ເອງ.
error-SMS_GATEWAY_PUTS_OFF = ເກດເວ SMS ຂັດຂ້ອງ ຫຼື ຂໍໃຫ້ສົ່ງຊ້າລົງ (ສະຖານະ { $status }). ຮອບສົ່ງຈະສືບຕໍ່ເອງ.
error-SMS_GATEWAY_REFUSING =
    { $status ->
        [certificate] ໃບຮັບຮອງຂອງເກດເວ SMS ບໍ່ເປັນທີ່ເຊື່ອຖື.
        [none] ເກດເວ SMS ປະຕິເສດທຸກຂໍ້ຄວາມ.
       *[other] ເກດເວ SMS ປະຕິເສດທຸກຂໍ້ຄວາມ (ສະຖານະ { $status }).
    } ການສົ່ງຈະລໍຖ້າ ແລະ ສືບຕໍ່ເມື່ອເກດເວຮັບຂໍ້ຄວາມໃດໜຶ່ງ.
error-SMS_GATEWAY_UNCLEAR =
    { $status ->
        [none] ຄຳຕອບຂອງເກດເວ SMS ສູນຫາຍ.
       *[other] ເກດເວ SMS ຕອບບໍ່ຈະແຈ້ງ (ສະຖານະ { $status }).
    } ການສົ່ງຈະລໍຖ້າ ແລະ ລະບົບຈະລອງສົ່ງໜຶ່ງຂໍ້ຄວາມເປັນໄລຍະ.
error-SMS_GATEWAY_HALTED =
    { $status ->
        [none] 100 ຂໍ້ຄວາມຕິດຕໍ່ກັນບໍ່ໄດ້ຮັບຄຳຕອບຈາກເກດເວ SMS.
       *[other] 100 ຂໍ້ຄວາມຕິດຕໍ່ກັນບໍ່ໄດ້ຮັບຄຳຕອບທີ່ຈະແຈ້ງຈາກເກດເວ SMS (ສະຖານະ { $status }).
    } ຈະບໍ່ລອງສົ່ງອີກຈົນກວ່າຈະມີຄົນເລືອກ “ລອງດຽວນີ້” ໃນໜ້າຮອບສົ່ງ.
error-SMS_BIND_REFUSED = SMSC ປະຕິເສດການເຊື່ອມຕໍ່ດ້ວຍສະຖານະ { $status }. ກວດ system id ແລະ ລະຫັດຜ່ານ.
error-SIGNATURE_INVALID = ບໍ່ມີລາຍເຊັນ, ລາຍເຊັນຜິດ ຫຼື ເກົ່າກວ່າ 5 ນາທີ.

error-CUSTOMER_EVENT_INVALID = ບັນທຶກນີ້ບໍ່ແມ່ນເຫດການຂອງລູກຄ້າທີ່ໃຊ້ໄດ້.
error-JOURNEY_LOCKED = ມີຄົນເຂົ້າເສັ້ນທາງນີ້ແລ້ວ ແລະ ຈະໄປຈົນຈົບຕາມເດີມ ຈຶ່ງປ່ຽນໄດ້ແຕ່ຊື່. ຢາກປ່ຽນຢ່າງອື່ນ ໃຫ້ປ່ຽນແທນ.
error-JOURNEY_NEEDS_OCS = ຍັງບໍ່ໄດ້ຕັ້ງຄ່າ OCS ຈຶ່ງກວດການເຂົ້າລະບົບບໍ່ໄດ້.
error-JOURNEY_TAKES_NO_FILE = ຜູ້ຮັບບໍ່ໄດ້ມາຈາກໄຟລ໌ ຫຼື ລາຍຊື່ແບບນີ້.
error-JOURNEY_OVER_CEILING = ເກີນຂີດຈຳກັດທີ່ອະນຸມັດ { $ceiling } ຄົນຕໍ່ມື້. ຄົນທີສອງຕ້ອງປ່ອຍ ຫຼື ງົດສົ່ງ.
error-JOURNEY_CATCHING_UP = ມື້ຂາຍຂອງເຂົາຖືກອ່ານຊ້າ. ປ່ອຍຖ້າຂໍ້ຄວາມຍັງເໝາະສົມ.
error-JOURNEY_TOO_LATE = ເສັ້ນທາງຢຸດຊົ່ວຄາວເອງ ເພາະມີຂັ້ນຕອນຊ້າເກີນ { $hours } ຊົ່ວໂມງ. ສືບຕໍ່ເພື່ອສົ່ງ ຫຼື ຢຸດຖາວອນ.
error-JOURNEY_MOSTLY_UNKNOWN = ເສັ້ນທາງຢຸດຊົ່ວຄາວເອງ ເພາະ OCS ຮູ້ຈັກບໍ່ຮອດ 1 ໃນ 10 ເບີ. ກວດຮູບແບບເບີກ່ອນສືບຕໍ່.
error-HOLD_DECIDED = ມີຄົນຕັດສິນເລື່ອງຄົນເຫຼົ່ານີ້ແລ້ວ.
error-HOLDOUT_NEEDS_GOAL = ກຸ່ມຄວບຄຸມຕ້ອງມີເປົ້າໝາຍເພື່ອວັດຜົນ.
error-GOAL_IS_TRIGGER = ເປົ້າໝາຍແມ່ນຕົວກະຕຸ້ນເອງ ທຸກຄົນຈຶ່ງບັນລຸທັນທີທີ່ເຂົ້າ.
error-GOAL_NEEDS_LINK = ບໍ່ມີຂັ້ນຕອນໃດມີລິ້ງທີ່ນັບການກົດ. ລິ້ງຕ້ອງເລີ່ມດ້ວຍ https:// ຫຼື http://.
error-WAITS_OUT_OF_ORDER = ຕ້ອງຊ້າກວ່າ { $hours } ຊົ່ວໂມງຂອງຂັ້ນຕອນກ່ອນໜ້າ. ທຸກການລໍຖ້ານັບຈາກຕອນເຂົ້າ.
error-STEP_UNREACHABLE =
    { $why ->
        [reply] ບໍ່ມີໃຜຮອດຂັ້ນຕອນນີ້ໄດ້: ຄຳຕອບຂອງລູກຄ້າເຮັດໃຫ້ເສັ້ນທາງຈົບ.
        [link] ບໍ່ມີໃຜຮອດຂັ້ນຕອນນີ້ໄດ້: ຂັ້ນຕອນກ່ອນໜ້າບໍ່ມີລິ້ງທີ່ນັບການກົດ.
        [first] ບໍ່ມີໃຜຮອດຂັ້ນຕອນນີ້ໄດ້: ຍັງບໍ່ມີຫຍັງໃຫ້ຕອບ.
       *[goal] ບໍ່ມີໃຜຮອດຂັ້ນຕອນນີ້ໄດ້: ເງື່ອນໄຂແມ່ນເປົ້າໝາຍ ເຊິ່ງເຮັດໃຫ້ເສັ້ນທາງຈົບ.
    }
error-TASK_NEEDS_LEAD = ມີແຕ່ເສັ້ນທາງທີ່ເລີ່ມຈາກຄຳຂໍ, ສັນຍານ ຫຼື ຂັ້ນການຂາຍ ຈຶ່ງມີຕົວແທນໃຫ້ມອບວຽກ.
error-TASK_CANNOT_ASK_OCS = ມີແຕ່ SMS ທີ່ຂຶ້ນກັບການເຂົ້າລະບົບໄດ້.
error-LINKS_NEED_PUBLIC_URL = ນັບການກົດລິ້ງບໍ່ໄດ້ ຈົນກວ່າຜູ້ດູແລລະບົບຈະຕັ້ງ public_url.
error-LINK_NOT_TRACKABLE = ຕິດຕາມ “{ $link }” ບໍ່ໄດ້: ຕ້ອງເປັນທີ່ຢູ່ເຕັມທີ່ຂຶ້ນຕົ້ນດ້ວຍ https:// ແລະ ບໍ່ມີຕົວແປ.
error-VARIABLE_NAME_INVALID = “{ $name }” ໃຊ້ເປັນຊື່ຕົວແປບໍ່ໄດ້: ຕ້ອງບໍ່ມີວົງປີກກາ ຫຼື ຂີດຕັ້ງ ແລະ ບໍ່ເລີ່ມດ້ວຍ #.
error-LANGUAGE_INVALID = ລະບຸພາສາເປັນລະຫັດ ເຊັ່ນ lo, pt ຫຼື pt-BR.
error-LIST_COLUMN_MISSING = ເສັ້ນທາງໃຊ້ “{ $name }” ແຕ່ລາຍຊື່ບໍ່ມີຖັນນັ້ນ. ອັບໂຫຼດລາຍຊື່ອີກ ແລະ ເລືອກຖັນນັ້ນ ຫຼື ເອົາອອກຈາກເສັ້ນທາງ.
error-SAVED_LIST_EMPTY = ຕອນນີ້ບໍ່ມີໃຜໃນລາຍຊື່ນີ້.
error-SEND_DAYS_EMPTY = ເລືອກຢ່າງໜ້ອຍໜຶ່ງມື້.

error-SETTING_UNKNOWN = “{ $name }” ບໍ່ແມ່ນການຕັ້ງຄ່າຂອງປະເພດນີ້. ມີ: { $choices }.
error-HOST_INVALID = ໃສ່ສະເພາະຊື່ເຊີບເວີ ຫຼື ທີ່ຢູ່ IP ໂດຍບໍ່ມີ scheme ຫຼື ພອດ.
error-ADDRESS_INVALID = ໃສ່ທີ່ຢູ່ເຕັມ ເລີ່ມດ້ວຍ { $scheme }://. ໃນລະຫັດຜ່ານ ໃຫ້ຂຽນ # ເປັນ %23, / ເປັນ %2F ແລະ ? ເປັນ %3F.
error-ADDRESS_NEEDS_PASSWORD = ທີ່ຢູ່ຕ້ອງມີຜູ້ໃຊ້ ແລະ ລະຫັດຜ່ານ: { $scheme }://user:password@host.
error-ADDRESS_OPTION_REFUSED = ເອົາຕົວເລືອກ “{ $option }” ອອກຈາກທີ່ຢູ່. ອະນຸຍາດແຕ່ sslmode ແລະ ssl-mode.
error-ADDRESS_NOT_ALLOWED = ທີ່ຢູ່ນີ້ຢູ່ໃນເຄືອຂ່າຍສ່ວນຕົວ. ຜູ້ຄຸມລະບົບສາມາດເພີ່ມເຄືອຂ່າຍນັ້ນໃນ allowed_networks.
error-ADDRESS_UNREACHABLE = ຕິດຕໍ່ບໍ່ໄດ້ ({ $detail }). ກວດທີ່ຢູ່ ແລະ ເບິ່ງວ່າມັນເປີດຢູ່ບໍ່.
error-ASCII_ONLY = ໃຊ້ຕົວອັກສອນລາຕິນ, ຕົວເລກ ຫຼື ເຄື່ອງໝາຍ ບໍ່ເກີນ { $max } ຕົວ.
error-ENTRY_INVALID = ອ່ານແຖວ “{ $entry }” ບໍ່ໄດ້. ຂຽນ NAME = VALUE ແລະ ໃຊ້ແຕ່ລະຊື່ເທື່ອດຽວ.
error-SECRET_INVALID = ຫຼັງ whsec_ ລະຫັດລັບຕ້ອງເປັນ Base64.
error-SECRET_NEEDED_AGAIN = ທີ່ຢູ່ປ່ຽນແລ້ວ ຈຶ່ງຕ້ອງພິມລະຫັດລັບອີກ.
error-CONNECTION_EXISTS = ບໍລິສັດມີການເຊື່ອມຕໍ່ປະເພດນີ້ແລ້ວ. ໃຫ້ແກ້ໄຂອັນນັ້ນ.
error-CONNECTION_IN_SETTINGS = ການເຊື່ອມຕໍ່ນີ້ມາຈາກໄຟລ໌ການຕັ້ງຄ່າ ແລະ ມີແຕ່ຜູ້ຄຸມລະບົບທີ່ແກ້ໄດ້ຢູ່ທີ່ນັ້ນ.
error-CONNECTION_KIND_LOCKED = ປ່ຽນປະເພດການເຊື່ອມຕໍ່ບໍ່ໄດ້. ໃຫ້ເພີ່ມອັນໃໝ່.
error-CONNECTION_WRONG_KIND = ການເຊື່ອມຕໍ່ປະເພດນີ້ເຮັດແນວນັ້ນບໍ່ໄດ້.
error-CONNECTION_OFF = ການເຊື່ອມຕໍ່ປິດຢູ່. ເປີດກ່ອນ.
error-CONNECTION_NEEDS_COUNTRY = ຜູ້ຄຸມລະບົບຕ້ອງກຳນົດປະເທດໃຫ້ບໍລິສັດກ່ອນ ເພື່ອໃຫ້ອ່ານເບີໄດ້.
error-CONNECTION_NEEDS_PUBLIC_URL = Twilio ລາຍງານກັບບໍ່ໄດ້ ຈົນກວ່າຜູ້ຄຸມລະບົບຈະຕັ້ງ public_url.
error-SIGN_IN_REFUSED = ມັນປະຕິເສດການເຂົ້າລະບົບ ({ $status }). ກວດຜູ້ໃຊ້ ແລະ ລະຫັດລັບ.
error-REPLY_UNEXPECTED = ມັນຕອບ ແຕ່ບໍ່ຄືທີ່ຄາດໄວ້ ({ $status }). ກວດທີ່ຢູ່ ແລະ path.
error-TEST_NOT_ANSWERED = ບໍ່ມີ worker ເຮັດການທົດສອບ. ໜ້າພາບລວມຈະບອກວ່າ worker ເຮັດວຽກຢູ່ບໍ່.
error-REPLAY_TOO_LARGE = ໄລຍະນັ້ນມີຫຼາຍກວ່າ { $max }. ໃຫ້ແບ່ງເປັນໄລຍະສັ້ນລົງ.
error-SMS_WAITS_FOR_OWN_GATEWAY = ບາງຂໍ້ຄວາມອາດໄປຮອດເກດເວທີ່ຕອນນີ້ຂັດຂ້ອງ. ພວກມັນລໍຖ້າເກດເວນັ້ນ ເພື່ອບໍ່ໃຫ້ໃຜໄດ້ຮັບຊ້ຳ.
error-BROKER_REFUSED = Broker ປະຕິເສດ: { $detail }
error-EVENT_UNROUTABLE = ບໍ່ມີຄິວຜູກກັບ exchange { $exchange } ສຳລັບເຫດການປະເພດນີ້. ໃຫ້ຜູກຄິວ ຫຼື ເອົາປະເພດນີ້ອອກ.
error-DEAD_LETTER_NOT_DISCARDED = ນຳກັບຄືນໄດ້ສະເພາະລາຍການຜິດພາດທີ່ຖິ້ມແລ້ວ. ໂຫຼດໜ້າໃໝ່.
error-DEAD_LETTER_FINAL = ອັນນີ້ນຳກັບຄືນບໍ່ໄດ້ ເພາະວຽກຂອງມັນຖືກຍົກເລີກໄປພ້ອມ.
error-COUNTRY_INVALID = ໃສ່ສອງຕົວອັກສອນຂອງປະເທດ ເຊັ່ນ LA.
error-ZONE_NEEDED = ປະເທດນີ້ມີຫຼາຍເຂດເວລາ. ເລືອກຂອງທ່ານ.
error-PART_NEEDED = ເລືອກລູກຄ້າເປົ້າໝາຍ, ແຄມເປນ ຫຼື ທັງສອງ.
error-CAMPAIGNS_AT_WORK = ຢຸດແຄມເປນທີ່ກຳລັງແລ່ນ ແລະ ທີ່ພັກໄວ້ກ່ອນ.
error-COMPANY_IN_SETTINGS = ຊື່, ປະເທດ ແລະ ເຂດເວລາຂອງບໍລິສັດນີ້ມາຈາກໄຟລ໌ການຕັ້ງຄ່າ ແລະ ແກ້ໄດ້ຢູ່ທີ່ນັ້ນເທົ່ານັ້ນ.
error-SETUP_LINK_INVALID = ລິ້ງນີ້ໃຊ້ແລ້ວ ຫຼື ເກົ່າເກີນໄປ. ຖ້າຍັງບໍ່ໄດ້ຕັ້ງຄ່າ Leadline ໃຫ້ເລີ່ມໃໝ່ເພື່ອຮັບລິ້ງໃໝ່.
error-TOKEN_EXPIRED = ໂທເຄັນນີ້ໝົດອາຍຸແລ້ວ. ສ້າງໃໝ່ໃນໂປຣໄຟລ໌ຂອງທ່ານ.
error-SCOPE_MISSING = ການເອີ້ນນີ້ຕ້ອງໃຊ້ໂທເຄັນທີ່ມີຂອບເຂດໃດໜຶ່ງນີ້: { $scopes }.
error-CODE_WRONG = ລະຫັດບໍ່ຖືກ ຫຼື ໃຊ້ແລ້ວ. ພິມລະຫັດຖັດໄປຂອງແອັບ ແລະ ກວດໂມງໂທລະສັບ.
error-TWO_STEP_CHANGED = ການເຂົ້າລະບົບສອງຂັ້ນຕອນຖືກປ່ຽນໄປແລ້ວ. ເບິ່ງສະຖານະຕອນນີ້.

error-TLS_NOT_SPOKEN = ເຊີບເວີບໍ່ໄດ້ຕອບດ້ວຍ TLS. ກວດພອດ ຫຼື ໃຊ້ໂດຍບໍ່ມີ TLS ຖ້າທ່ານໄວ້ໃຈເຄືອຂ່າຍນັ້ນ.
error-START_AFTER_END = ເວລາເລີ່ມຕ້ອງຢູ່ໃນອະດີດ ແລະ ກ່ອນເວລາສິ້ນສຸດ.
