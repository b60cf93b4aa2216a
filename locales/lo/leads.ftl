## The list

leads-search = ຄົ້ນຫາ
leads-search-hint = ຊື່, ເບີໂທ, ອີເມວ ຫຼື ໝາຍເຫດ
leads-any-agent = ທຸກຄົນ
leads-sort = ລຽງຕາມ
lead-sort-activity = ການເຄື່ອນໄຫວຫຼ້າສຸດ
lead-sort-engagement = ຄວາມສົນໃຈໄລຍະນີ້
lead-sort-newest = ໃໝ່ສຸດ
lead-sort-next_step = ວຽກຕໍ່ໄປ
lead-filter-active = ຕິດຕາມຢູ່
lead-filter-expiring = ໃກ້ໝົດກຳນົດ
lead-filter-expired = ໝົດກຳນົດ
lead-filter-all = ທັງໝົດ
leads-empty = ບໍ່ມີລູກຄ້າເປົ້າໝາຍທີ່ຕິດຕາມຢູ່
leads-empty-next = ສ້າງລູກຄ້າເປົ້າໝາຍ ແລະ ເຊື່ອມກັບນັກລົງທຶນ. ການເຄື່ອນໄຫວຂອງລາວໃນໜ້າຮ້ານຈະສະແດງໃນຟີດ.
leads-no-match = ບໍ່ພົບລູກຄ້າທີ່ກົງກັນ
leads-show-all = ເບິ່ງລູກຄ້າທັງໝົດ
leads-assign-to = ມອບໃຫ້
leads-choose-agent = ເລືອກນາຍໜ້າ
leads-more-filters = ຕົວກັ່ນຕອງເພີ່ມເຕີມ
leads-tag = ແທັກ
leads-field = ຊ່ອງຂໍ້ມູນ
leads-field-value = ຄ່າ
leads-field-value-hint = ຂໍ້ຄວາມ ຫຼື 100..200
leads-of-import = ນີ້ແມ່ນລູກຄ້າທີ່ສ້າງຈາກການນຳເຂົ້າຄັ້ງໜຶ່ງ.
leads-of-contacts = ນີ້ແມ່ນລູກຄ້າທີ່ມີການຕິດຕໍ່ຖືກນັບໃນລາຍງານຂອງທີມ.
leads-count = ລູກຄ້າ { $count } ຄົນ
leads-count-more = ລູກຄ້າຫຼາຍກວ່າ { $count } ຄົນ
leads-share-question = ລູກຄ້າທັງໝົດທີ່ກົງກັບຕົວກັ່ນຕອງ, ຕິດຕາມຢູ່ ແລະ ຍັງບໍ່ມອບໝາຍ ຈະແບ່ງໃຫ້ນາຍໜ້າທີ່ພ້ອມຮັບຕາມຜຽນ.
filter-any = ທັງໝົດ
filter-signal = ສັນຍານ
filter-on-today = ມີສັນຍານໃດໜຶ່ງ
filter-city = ເມືອງທີ່ຊອກຫາ
filter-rooms = ຈຳນວນຫ້ອງທີ່ຕ້ອງການ
filter-price = ລາຄາທີ່ຈ່າຍໄດ້
filter-created-from = ສ້າງຕັ້ງແຕ່ວັນທີ
filter-created-to = ສ້າງເຖິງວັນທີ
filter-save = ບັນທຶກຕົວກັ່ນຕອງນີ້
filter-name = ຊື່ຕົວກັ່ນຕອງ
filter-delete = ລຶບຕົວກັ່ນຕອງທີ່ບັນທຶກໄວ້ນີ້
contact-filter-never = ບໍ່ເຄີຍຕິດຕໍ່
contact-filter-contacted = ຕິດຕໍ່ແລ້ວ
contact-filter-not_for_a_week = ບໍ່ໄດ້ຕິດຕໍ່ມາ 1 ອາທິດ
contact-filter-not_for_a_month = ບໍ່ໄດ້ຕິດຕໍ່ມາ 1 ເດືອນ
contact-filter-cold = ຂາດການຕິດຕໍ່
next-step-filter-overdue = ກາຍກຳນົດ
next-step-filter-today = ຮອດກຳນົດພາຍໃນມື້ນີ້
next-step-filter-planned = ວາງແຜນແລ້ວ
next-step-filter-none = ຍັງບໍ່ວາງແຜນ
bulk-select-all = ເລືອກທັງໝົດທີ່ກົງກັນ
bulk-all = ທັງໝົດທີ່ກົງກັນ ໃນທຸກໜ້າ: { $leads }
bulk-action = ການປ່ຽນແປງ
bulk-assign = ມອບໝາຍ
bulk-share = ແບ່ງຕາມຜຽນ
bulk-stage = ຍ້າຍຂັ້ນຕອນ
bulk-tag = ເພີ່ມແທັກ
bulk-untag = ເອົາແທັກອອກ
bulk-extend = ຕໍ່ອາຍຸ
bulk-expire = ສິ້ນສຸດການຕິດຕາມ
bulk-reopen = ເປີດຄືນ
bulk-to-stage = ໄປຂັ້ນຕອນ
bulk-which-tag = ແທັກໃດ
bulk-apply = ນຳໃຊ້
done-filter-deleted = ລຶບຕົວກັ່ນຕອງທີ່ບັນທຶກໄວ້ແລ້ວ.
done-end-of-list = ສຸດລາຍຊື່ແລ້ວ.
done-leads-changed = ປ່ຽນຂໍ້ມູນລູກຄ້າ { $count } ຄົນແລ້ວ.
done-leads-assigned = ມອບໂອນລູກຄ້າ { $count } ຄົນແລ້ວ.

## One lead

lead-new = ເພີ່ມລູກຄ້າ
lead-edit = ແກ້ໄຂຂໍ້ມູນລູກຄ້າ
lead-details = ລາຍລະອຽດ
lead-status = ສະຖານະ
lead-status-Active = ຕິດຕາມຢູ່
lead-status-Expired = ໝົດກຳນົດ
lead-contact = ຂໍ້ມູນຕິດຕໍ່
lead-agent = ນາຍໜ້າ
lead-unassigned = ຍັງບໍ່ມອບໝາຍ
lead-investor = ID ນັກລົງທຶນ
lead-investor-hint = ID ຜູ້ໃຊ້ຂອງລູກຄ້າໃນໜ້າຮ້ານ. ການເຄື່ອນໄຫວຂອງລາວຈະສະແດງໃນຟີດ.
lead-visitor = ID ໃນເວັບໄຊ
lead-visitor-hint = ຫຼື ID ຂອງລູກຄ້າໃນເວັບໄຊຂອງທ່ານເອງ ເຊັ່ນ 4711. ID ນີ້ຈະກາຍເປັນ ID ນັກລົງທຶນຂອງລາວ.
lead-source = ແຫຼ່ງທີ່ມາ
lead-source-hint = ລູກຄ້າມາຈາກໃສ, ໃຊ້ໃນລາຍງານຂອງທີມ.
lead-stage = ຂັ້ນຕອນ
lead-latest = ຫຼ້າສຸດ
lead-last-contact = ຕິດຕໍ່ຫຼ້າສຸດ
lead-unseen = ການເຄື່ອນໄຫວໃໝ່
lead-expires-on = ໝົດກຳນົດວັນທີ { $date }
lead-previous = ລູກຄ້າກ່ອນໜ້າ
lead-next = ລູກຄ້າຕໍ່ໄປ
lead-created = ສ້າງເມື່ອ
lead-expires = ວັນໝົດກຳນົດ
lead-expired = ໝົດກຳນົດເມື່ອ
lead-last-activity = ການເຄື່ອນໄຫວຫຼ້າສຸດ
lead-no-activity = ຍັງບໍ່ມີ
lead-new-activity = ໃໝ່
lead-take = ຮັບລູກຄ້ານີ້
lead-extend = ຕໍ່ອາຍຸ
lead-extend-until = ຕິດຕາມຈົນເຖິງ
lead-expire = ສິ້ນສຸດການຕິດຕາມ
lead-expire-question = ຟີດຈະບໍ່ມີການເຄື່ອນໄຫວໃໝ່ຈົນກວ່າຈະເປີດການຕິດຕາມຄືນ.
lead-expire-answer = ສິ້ນສຸດດຽວນີ້
lead-reopen = ເປີດຄືນ
lead-tags = ແທັກ
lead-also-known-as = ກ່ອນການລວມ
lead-opted-out = ເຊົາຮັບ SMS ແລ້ວ
lead-delete-question = ລູກຄ້ານີ້ຈະຖືກລຶບພ້ອມໝາຍເຫດ ແລະ ການເຄື່ອນໄຫວ. ເຮັດແລ້ວຍ້ອນກັບບໍ່ໄດ້. ຖ້າຖືກໝາຍວ່າຫ້າມຕິດຕໍ່ ເບີຂອງລາວຈະຖືກບັນທຶກໃຫ້ເຊົາຮັບ SMS.
done-lead-deleted = ລຶບລູກຄ້າເປົ້າໝາຍແລ້ວ.
note-label = ໝາຍເຫດ
note-add = ເພີ່ມໝາຍເຫດ
note-pin = ປັກໝຸດ
note-unpin = ຖອນໝຸດ
notes-pinned = ໝາຍເຫດທີ່ປັກໝຸດ
note-not-saved = ບັນທຶກຍັງບໍ່ຖືກເກັບ. ກວດການເຊື່ອມຕໍ່ ຫຼື ເຂົ້າລະບົບໃໝ່ໃນແທັບອື່ນ ແລ້ວກົດປຸ່ມອີກຄັ້ງ.
done-lead-created = ສ້າງລູກຄ້າເປົ້າໝາຍແລ້ວ.
done-lead-taken = ທ່ານຮັບລູກຄ້ານີ້ແລ້ວ.
done-lead-extended = ຕໍ່ອາຍຸການຕິດຕາມແລ້ວ.
done-lead-expired = ສິ້ນສຸດການຕິດຕາມແລ້ວ.
done-lead-reopened = ເປີດການຕິດຕາມຄືນແລ້ວ.
done-note-added = ເພີ່ມໝາຍເຫດແລ້ວ.

## The timeline

timeline = ລຳດັບເຫດການ
timeline-kind = ສະແດງ
timeline-everything = ທັງໝົດ
timeline-from = ແຕ່
timeline-to = ເຖິງ
timeline-no-match = ບໍ່ມີຫຍັງກົງກັບຕົວກັ່ນຕອງນີ້
timeline-show-all = ເບິ່ງລຳດັບເຫດການທັງໝົດ
entry-kind-PropertyObjectViewed = ການເບິ່ງ
entry-kind-FilterApplied = ການຄົ້ນຫາ
entry-kind-FavoriteAdded = ລາຍການທີ່ມັກ
entry-kind-interest_request = ຄຳຂໍປຶກສາ
entry-kind-note = ໝາຍເຫດ
entry-kind-contact = ການຕິດຕໍ່
entry-kind-task = ວຽກ
entry-kind-change = ການປ່ຽນແປງ
entry-kind-sms = SMS
entry-viewed = ໄດ້ເບິ່ງ
entry-filtered = ໄດ້ຄົ້ນຫາ
entry-favoured = ເພີ່ມໃສ່ລາຍການທີ່ມັກ
entry-visit = ເຂົ້າຊົມໜຶ່ງຄັ້ງ, ເບິ່ງ { $count } ເທື່ອ
entry-sms = SMS ຈາກແຄມເປນ “{ $campaign }”
entry-opted-out = ເບີນີ້ເຊົາຮັບ SMS
entry-opted-in = ເບີນີ້ກັບມາຮັບ SMS
history-created = { $person } ສ້າງລູກຄ້ານີ້
history-created-by-request = ລູກຄ້ານີ້ຖືກສ້າງຈາກຄຳຂໍປຶກສາ
history-edited = { $person } ປ່ຽນລາຍລະອຽດ
history-assigned = { $person } ມອບລູກຄ້າໃຫ້ { $agent }
history-taken = { $person } ຮັບລູກຄ້ານີ້
history-unassigned = { $person } ຍົກເລີກການມອບໝາຍລູກຄ້າ
history-linked = { $person } ເຊື່ອມລູກຄ້າກັບນັກລົງທຶນ
history-unlinked = { $person } ຍົກເລີກການເຊື່ອມກັບນັກລົງທຶນ
history-extended = { $person } ຕໍ່ອາຍຸການຕິດຕາມເຖິງ { $date }
history-expired = { $person } ສິ້ນສຸດການຕິດຕາມ
history-expired-on-date = ການຕິດຕາມສິ້ນສຸດຕາມກຳນົດ
history-reopened = { $person } ເປີດການຕິດຕາມຄືນຈົນເຖິງ { $date }
history-note = { $person } ຂຽນວ່າ
history-assigned-in-turn = ລູກຄ້າຖືກມອບໃຫ້ { $agent } ຕາມຜຽນ
history-interest_request = ສອບຖາມກ່ຽວກັບ “{ $opportunity }”
history-consent_withdrawn = ບໍ່ຢາກໃຫ້ຕິດຕໍ່ກ່ຽວກັບ “{ $opportunity }” ອີກ
history-erased = { $person } ລຶບຂໍ້ມູນສ່ວນຕົວຂອງລູກຄ້າ
history-merged = { $person } ລວມລູກຄ້າອື່ນເຂົ້າກັບລາຍການນີ້
history-do_not_contact = { $person } ບັນທຶກວ່າລູກຄ້າບໍ່ຢາກໃຫ້ຕິດຕໍ່
history-contact_allowed = { $person } ອະນຸຍາດໃຫ້ຕິດຕໍ່ຄືນ
history-activity_removed = { $person } ລຶບການເຄື່ອນໄຫວຂອງ ID ນັກລົງທຶນເກົ່າ. ເຫດການ: { $count }
history-activity_kept = { $person } ເກັບການເຄື່ອນໄຫວຂອງ ID ນັກລົງທຶນເກົ່າໄວ້. ເຫດການ: { $count }
history-contacted = { $person } ບັນທຶກການຕິດຕໍ່
history-follow-up = ຕິດຕໍ່ຄືນ { $time }
history-stage_changed = { $person } ຍ້າຍລູກຄ້າໄປຂັ້ນຕອນ “{ $stage }”
history-stage-by-request = ຄຳຂໍໃໝ່ເຮັດໃຫ້ລູກຄ້າກັບໄປຂັ້ນຕອນ “{ $stage }”
history-linked-by-request = ຄຳຂໍຈາກເວັບໄຊໄດ້ເຊື່ອມລູກຄ້າກັບຜູ້ເຂົ້າຊົມ
history-task_planned = { $person } ວາງແຜນວຽກໄວ້ສຳລັບ { $time }
history-task_done = { $person } ເຮັດວຽກໜຶ່ງສຳເລັດ
history-snoozed = { $person } ເລື່ອນການຕິດຕາມລູກຄ້າໄປຈົນເຖິງ { $time }
history-request_handled = { $person } ໝາຍຄຳຂໍກ່ຽວກັບ “{ $opportunity }” ວ່າຈັດການແລ້ວ
history-passed_on = ຄຳຂໍບໍ່ໄດ້ຮັບການຕອບທັນເວລາ ລູກຄ້າຈຶ່ງຖືກມອບໃຫ້ { $agent }

## Why a feed is quiet

feed-waiting = ຍັງບໍ່ມີການເຄື່ອນໄຫວໃນໜ້າຮ້ານ. ເມື່ອມີ ຈະສະແດງຢູ່ນີ້ທັນທີ.
feed-no-investor = ລູກຄ້ານີ້ຍັງບໍ່ໄດ້ເຊື່ອມກັບນັກລົງທຶນ ຈຶ່ງບໍ່ມີການເຄື່ອນໄຫວຈາກໜ້າຮ້ານ.
feed-link-investor = ເຊື່ອມນັກລົງທຶນ
feed-expired = ການຕິດຕາມລູກຄ້ານີ້ໝົດກຳນົດແລ້ວ ຈຶ່ງບໍ່ມີການເຄື່ອນໄຫວໃໝ່.
feed-tenant-barred = ຜູ້ຄຸມລະບົບໄດ້ປິດຮັບການເຄື່ອນໄຫວຈາກໜ້າຮ້ານສຳລັບບໍລິສັດຂອງທ່ານ.
feed-other-lead = ການເຄື່ອນໄຫວຂອງນັກລົງທຶນນີ້ໄປເຂົ້າຟີດຂອງລູກຄ້າເປົ້າໝາຍອື່ນ.

## What a client wants

interests = ສິ່ງທີ່ລູກຄ້າຕ້ອງການ
interests-empty = ເມືອງ, ງົບປະມານ ແລະ ລາຍການທີ່ມັກຈະສະແດງຢູ່ນີ້ເມື່ອລູກຄ້າໃຊ້ໜ້າຮ້ານ.
interests-city = ເມືອງທີ່ຊອກເລື້ອຍ
interests-project = ໂຄງການ
interests-price = ລາຄາ
interests-rooms = ຈຳນວນຫ້ອງ
interests-objects = ເບິ່ງຫຼາຍ ແລະ ມັກທີ່ສຸດ
interests-favoured = ມັກ
interests-views = ເບິ່ງ { $count } ເທື່ອ
interests-chart = { $count } ມື້ຜ່ານມາ
interests-total = { $count } ເຫດການ
term-city = ເມືອງ { $id }
term-developer = ຜູ້ພັດທະນາ { $id }
term-project = ໂຄງການ { $id }
term-object = ອະສັງຫາ { $id }
term-object-in = { $project } · { $id }
term-rooms =
    { $count ->
        [0] ສະຕູດິໂອ
       *[other] { $count } ຫ້ອງ
    }
# $list is such as "1, 2", and $count its last number.
term-rooms-several =
    { $count ->
       *[other] { $list } ຫ້ອງ
    }
term-price-between = { $min } ຫາ { $max }
term-price-from = ຕັ້ງແຕ່ { $min }
term-price-up-to = ບໍ່ເກີນ { $max }
