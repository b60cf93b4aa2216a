sign-in-title = ເຂົ້າສູ່ລະບົບ Leadline
sign-in = ເຂົ້າສູ່ລະບົບ
sign-out = ອອກຈາກລະບົບ
sign-in-with = ເຂົ້າສູ່ລະບົບຜ່ານ { $company }
sign-in-forgotten = ລືມລະຫັດຜ່ານບໍ? ຜູ້ດູແລສາມາດໃຫ້ລິ້ງເພື່ອຕັ້ງລະຫັດຜ່ານໃໝ່ໄດ້.
role-agent = ນາຍໜ້າ
role-marketer = ນັກການຕະຫຼາດ
role-admin = ຜູ້ດູແລ
role-operator = ຜູ້ຄຸມລະບົບ
demo-accounts = ຫຼື ທົດລອງໃຊ້ໃນບົດບາດ
demo-job-agent = ຕິດຕາມການເຄື່ອນໄຫວຂອງລູກຄ້າໃນໜ້າຮ້ານ
demo-job-marketer = ຂຽນ ແລະ ອະນຸມັດແຄມເປນ SMS
demo-job-admin = ແກ້ໄຂລາຍການຜິດພາດ ແລະ ປະມວນຜົນຄືນ
demo-job-operator = ຄຸ້ມຄອງລະບົບທັງໝົດ

## Profile

profile-role = ບົດບາດ
profile-tenant = ບໍລິສັດ
profile-language = ພາສາ
profile-language-browser = ຕາມບຣາວເຊີ
profile-zone = ເຂດເວລາ
profile-available = ຮັບຄຳຂໍປຶກສາໃໝ່
profile-available-hint = ຄຳຂໍຈະແບ່ງໃຫ້ນາຍໜ້າທີ່ພ້ອມຮັບຕາມຜຽນ. ເອົາໝາຍຕິກອອກເມື່ອທ່ານບໍ່ຢູ່.
profile-zone-tenant = ຕາມບໍລິສັດ ({ $zone })

## Passwords and tokens

password-current = ລະຫັດຜ່ານປັດຈຸບັນ
password-new = ລະຫັດຜ່ານໃໝ່
password-change = ປ່ຽນລະຫັດຜ່ານ
password-signs-out = ທ່ານຈະອອກຈາກລະບົບໃນທຸກອຸປະກອນ.
password-choose = ຕັ້ງລະຫັດຜ່ານຂອງທ່ານ
done-password = ຕັ້ງລະຫັດຜ່ານແລ້ວ. ໃຊ້ລະຫັດນີ້ເພື່ອເຂົ້າສູ່ລະບົບ.
tokens = ໂທເຄັນ API
tokens-none = ຍັງບໍ່ມີໂທເຄັນ.
token-name = ໂທເຄັນໃໝ່ໃຊ້ເພື່ອຫຍັງ?
token-add = ສ້າງໂທເຄັນ
token-shown-once = ສຳເນົາໂທເຄັນໄວ້ດຽວນີ້ ເພາະຈະບໍ່ສະແດງອີກ. ໂທເຄັນມີສິດເທົ່າກັບທ່ານ.
token-revoke = ຖອນ
token-revoke-question = ໂປຣແກຣມທີ່ໃຊ້ໂທເຄັນນີ້ຈະໝົດສິດເຂົ້າເຖິງທັນທີ.
done-token-revoked = ຖອນໂທເຄັນແລ້ວ.
api = ຄູ່ມື API
api-intro = ສົ່ງໂທເຄັນຈາກໂປຣໄຟລ໌ຂອງທ່ານໃນຮູບແບບ “Authorization: Bearer TOKEN”.
api-body = ເນື້ອໃນ
api-types = ປະເພດຂໍ້ມູນ

## Users

users-add = ເພີ່ມຜູ້ໃຊ້
users-leads = ລູກຄ້າທີ່ຕິດຕາມຢູ່
users-roles-hint = ນາຍໜ້າຕິດຕາມລູກຄ້າເປົ້າໝາຍ, ນັກການຕະຫຼາດດຳເນີນແຄມເປນ. ຜູ້ດູແລເຮັດໄດ້ທັງສອງຢ່າງ ແລະ ຈັດການບໍລິສັດ.
user-disabled = ປິດໃຊ້ງານແລ້ວ
user-oidc = ເຂົ້າລະບົບແບບ SSO
user-link = ສົ່ງລິ້ງນີ້ໃຫ້ຜູ້ໃຊ້ເພື່ອຕັ້ງລະຫັດຜ່ານ. ລິ້ງໃຊ້ໄດ້ເທື່ອດຽວ ພາຍໃນ { $hours } ຊົ່ວໂມງ ແລະ ຈະບໍ່ສະແດງອີກ.
user-reset = ຣີເຊັດລະຫັດຜ່ານ
user-reset-question = ລະຫັດຜ່ານ ແລະ ການເຂົ້າລະບົບຂອງຜູ້ໃຊ້ນີ້ຈະສິ້ນສຸດທັນທີ. ທ່ານຈະໄດ້ລິ້ງເພື່ອສົ່ງໃຫ້ລາວ.
user-promote = ຕັ້ງເປັນຜູ້ຄຸມລະບົບ
user-promote-question = ຜູ້ຄຸມລະບົບຈັດການໄດ້ທັງລະບົບ. ລະຫັດຜ່ານ, ການເຂົ້າລະບົບ ແລະ ໂທເຄັນຂອງຜູ້ໃຊ້ນີ້ຈະສິ້ນສຸດທັນທີ. ທ່ານຈະໄດ້ລິ້ງເພື່ອສົ່ງໃຫ້ລາວ.
user-disable = ປິດໃຊ້ງານ
user-disable-question = ການເຂົ້າລະບົບ, ລະຫັດຜ່ານ ແລະ ໂທເຄັນຂອງຜູ້ໃຊ້ນີ້ຈະສິ້ນສຸດທັນທີ.
user-enable = ເປີດໃຊ້ງານ
user-hand-over = ມອບໂອນລູກຄ້າ
user-leads-heir = ໃຜຈະຮັບລູກຄ້າ { $count } ຄົນທີ່ລາວຕິດຕາມຢູ່?
user-leads-unassign = ບໍ່ມອບໃຫ້ໃຜ: ນາຍໜ້າຄົນໃດກໍຮັບໄດ້
user-leads-keep = ປະໄວ້ຄືເກົ່າ
done-user-disabled = ປິດໃຊ້ງານຜູ້ໃຊ້ແລ້ວ. ລູກຄ້າທີ່ມອບໂອນ: { $count }.

## Audit log

audit-when = ເວລາ
audit-who = ຜູ້ດຳເນີນການ
audit-what = ການກະທຳ
audit-count = ຈຳນວນ
audit-replaces = ແທນທີ່
audit-yes = ແມ່ນ
audit-no = ບໍ່
audit-command-line = ແຖວຄຳສັ່ງ
audit-user-added = ເພີ່ມຜູ້ໃຊ້
audit-user-signed_in = ເຂົ້າສູ່ລະບົບ
audit-user-preferences_changed = ປ່ຽນການຕັ້ງຄ່າສ່ວນຕົວ
audit-token-added = ສ້າງໂທເຄັນ API
audit-token-revoked = ຖອນໂທເຄັນ API
audit-user-changed = ແກ້ໄຂຜູ້ໃຊ້
audit-user-disabled = ປິດໃຊ້ງານຜູ້ໃຊ້
audit-user-enabled = ເປີດໃຊ້ງານຜູ້ໃຊ້
audit-user-password_changed = ຕັ້ງລະຫັດຜ່ານ
audit-user-password_reset = ສ້າງລິ້ງຕັ້ງລະຫັດຜ່ານ
audit-database-restored = ໝາຍວ່າຖານຂໍ້ມູນຖືກກູ້ຄືນ
audit-lead-created = ສ້າງລູກຄ້າເປົ້າໝາຍ
audit-lead-edited = ແກ້ໄຂລູກຄ້າເປົ້າໝາຍ
audit-lead-assigned = ປ່ຽນນາຍໜ້າຂອງລູກຄ້າ
audit-lead-linked = ປ່ຽນນັກລົງທຶນທີ່ເຊື່ອມກັບລູກຄ້າ
audit-lead-extended = ຕໍ່ອາຍຸການຕິດຕາມລູກຄ້າ
audit-lead-expired = ສິ້ນສຸດການຕິດຕາມລູກຄ້າ
audit-lead-reopened = ເປີດການຕິດຕາມລູກຄ້າຄືນ
audit-lead-noted = ເພີ່ມໝາຍເຫດ
audit-dead_letter-corrected = ແກ້ໄຂລາຍການຜິດພາດ
audit-dead_letter-reprocessed = ປະມວນຜົນລາຍການຜິດພາດຄືນ
audit-dead_letter-discarded = ຖິ້ມລາຍການຜິດພາດ
audit-campaign-created = ສ້າງແຄມເປນ
audit-campaign-edited = ແກ້ໄຂແຄມເປນ
audit-campaign-submitted = ຂໍອະນຸມັດ
audit-campaign-approved = ອະນຸມັດແຄມເປນ
audit-campaign-rejected = ສົ່ງແຄມເປນກັບໄປແກ້ໄຂ
audit-campaign-paused = ພັກແຄມເປນ
audit-campaign-resumed = ສືບຕໍ່ແຄມເປນ
audit-campaign-stopped = ຢຸດແຄມເປນ
audit-campaign-cohort_uploaded = ອັບໂຫຼດຂໍ້ມູນການຂາຍ ຫຼື ລາຍຊື່
audit-campaign-run_released = ປ່ອຍຮອບສົ່ງ
audit-campaign-run_dropped = ງົດຮອບສົ່ງ
audit-opt_out-added = ເພີ່ມເບີທີ່ເຊົາຮັບ SMS
audit-clock-advanced = ເລື່ອນເວລາ
audit-leads-exported = ສົ່ງອອກລູກຄ້າເປົ້າໝາຍ
audit-leads-uploaded = ອັບໂຫຼດໄຟລ໌ລູກຄ້າເປົ້າໝາຍ
audit-leads-imported = ຢືນຢັນການນຳເຂົ້າ
audit-replay-started = ເລີ່ມການອ່ານຄືນ
audit-replay-cancelled = ຍົກເລີກການອ່ານຄືນ
audit-tenant-barred = ປິດຮັບການເຄື່ອນໄຫວຂອງບໍລິສັດ
audit-tenant-admitted = ເປີດຮັບການເຄື່ອນໄຫວຂອງບໍລິສັດ
audit-opportunity-created = ສ້າງໂອກາດ
audit-opportunity-withdrawn = ຖອນໂອກາດ
audit-request-consent_withdrawn = ບັນທຶກການຖອນຄຳຍິນຍອມ
audit-request-erased = ລຶບຂໍ້ມູນບຸກຄົນ
audit-destination-paused = ພັກປາຍທາງ
audit-destination-resumed = ສືບຕໍ່ສົ່ງຫາປາຍທາງ
audit-crm-check_ordered = ສັ່ງກວດ CRM
audit-crm-repair_ordered = ສັ່ງສ້ອມແປງ CRM
audit-dead_letter-retry_cancelled = ຍົກເລີກການລອງໃໝ່ເປັນຊຸດ
audit-opt_out-removed = ໃຫ້ເບີກັບມາຮັບ SMS
audit-number-looked_up = ຄົ້ນຫາເບີໂທ
audit-settings-changed = ປ່ຽນການຕັ້ງຄ່າ
audit-campaign-scan_ordered = ສັ່ງສະແກນ
audit-campaign-tested = ສົ່ງທົດສອບ
audit-campaign-failed_retried = ສົ່ງຂໍ້ຄວາມທີ່ລົ້ມເຫຼວຄືນ
audit-campaign-unknown_resent = ສົ່ງຂໍ້ຄວາມທີ່ບໍ່ຮູ້ຜົນຄືນ
audit-campaign-unknown_counted = ນັບຂໍ້ຄວາມທີ່ບໍ່ຮູ້ຜົນວ່າສົ່ງແລ້ວ

## Business settings

settings-price = ລາຄາ SMS ຕໍ່ທ່ອນ
settings-currency = ສະກຸນເງິນ
settings-test-numbers = ເບີທົດສອບ
settings-list-hint = ຂັ້ນດ້ວຍເຄື່ອງໝາຍຈຸດ (,).
settings-self-approval = ອະນຸຍາດໃຫ້ອະນຸມັດແຄມເປນຂອງຕົນເອງ
settings-opt-out-words = ຄຳຕອບເພື່ອເຊົາຮັບ SMS
settings-opt-in-words = ຄຳຕອບເພື່ອກັບມາຮັບ SMS
settings-footer = ຂໍ້ຄວາມທ້າຍບອກວິທີເຊົາຮັບ
settings-footer-hint = ຈະຕໍ່ທ້າຍທຸກຂໍ້ຄວາມ ແລະ ນັບເຂົ້າໃນຈຳນວນທ່ອນ. ໂທລະສັບຕອບກັບຊື່ຜູ້ສົ່ງທີ່ເປັນຕົວອັກສອນບໍ່ໄດ້, ສະນັ້ນໃຫ້ບອກວິທີອື່ນເພື່ອເຊົາຮັບ.
settings-cap = ຈຳນວນ SMS ສູງສຸດຕໍ່ເບີ
settings-cap-hint = ນັບລວມທຸກແຄມເປນ. ປະຫວ່າງໄວ້ຖ້າບໍ່ຈຳກັດ.
settings-cap-days = ພາຍໃນໄລຍະ (ມື້)
settings-lead-lifetime = ໄລຍະຕິດຕາມລູກຄ້າເປົ້າໝາຍໃໝ່ (ມື້)
