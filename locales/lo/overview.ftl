overview-no-company = ບໍ່ຂຶ້ນກັບບໍລິສັດໃດ
overview-all-well = ທຸກຢ່າງປົກກະຕິ: ຕອນນີ້ບໍ່ມີຫຍັງໃຫ້ທ່ານຈັດການ.
overview-lag = ລາຍການທີ່ລໍຖ້າໃນ Kafka
overview-backlog = ເຫດການທີ່ລໍຖ້າສົ່ງ
overview-runs = ຮອບສົ່ງຕໍ່ໄປ ແລະ ທີ່ຊັກຊ້າ
overview-kafka = ການເຄື່ອນໄຫວຈາກ Kafka
overview-reachable = ເຊື່ອມຕໍ່ໄດ້
overview-workers = Worker
overview-up-for = ເຮັດວຽກມາ { $duration }
overview-queues = ຄິວ
overview-queues-empty = ບໍ່ມີວຽກລໍຖ້າ.
overview-jobs = ລໍຖ້າ: { $waiting }, ກຳລັງດຳເນີນ: { $running }

## Alerts

alert-no_workers = ບໍ່ມີ worker ເຮັດວຽກຢູ່
alert-no_workers-advice = ຈະບໍ່ມີການອ່ານ, ສົ່ງ ຫຼື ສົ່ງຕໍ່ ຈົນກວ່າ “leadline work” ຈະເຮັດວຽກຄືນ.
alert-activity_lag = ການເຄື່ອນໄຫວຊັກຊ້າ { $count } ນາທີ
alert-activity_lag-advice = ຟີດຊັກຊ້າ ແຕ່ບໍ່ມີຫຍັງສູນຫາຍ. ກວດວ່າ Kafka ຕອບຫຼືບໍ່ ແລະ ພາທິຊັນໃດຄ້າງຢູ່.
alert-no_active_lead_spike = ຊົ່ວໂມງນີ້ມີລາຍການທີ່ບໍ່ພົບລູກຄ້າທີ່ຕິດຕາມຢູ່ຫຼາຍຜິດປົກກະຕິ: { $count }
alert-no_active_lead_spike-advice = ກວດລູກຄ້າທີ່ໝົດກຳນົດ ຫຼື ບໍ່ໄດ້ເຊື່ອມ ແລະ ບໍລິສັດທີ່ຖືກປິດຮັບການເຄື່ອນໄຫວ, ແລ້ວອ່ານຊ່ວງເວລານັ້ນຄືນ.
alert-dead_letters = ມີລາຍການຜິດພາດຄ້າງຢູ່ { $count } ລາຍການ
alert-dead_letters-advice = ແກ້ໄຂສາເຫດແລ້ວປະມວນຜົນຄືນ ຫຼື ຖິ້ມພ້ອມລະບຸເຫດຜົນ.
alert-outbox_old = ມີ { $count } ປາຍທາງທີ່ເຫດການລໍຖ້າເກີນ 15 ນາທີ
alert-outbox_old-advice = ໜ້າກ່ອງຂາອອກບອກວ່າປາຍທາງໃດຂັດຂ້ອງ ຫຼື ພັກຢູ່. ເຫດການຈະສົ່ງຕໍ່ເອງເມື່ອປາຍທາງຕອບ.
alert-scan_missed = ການສະແກນຂໍ້ມູນການຂາຍປະຈຳວັນລົ້ມເຫຼວ ຫຼື ຊັກຊ້າ
alert-scan_missed-advice = ໜ້າແຄມເປນບອກສາເຫດ. ຂໍ້ມູນມື້ນັ້ນຈະຖືກອ່ານໃໝ່ທຸກ 10 ນາທີ ຈຶ່ງບໍ່ມີມື້ໃດຕົກຫຼົ່ນ.
alert-scan_empty = ມື້ຂາຍຫຼ້າສຸດບໍ່ມີຂໍ້ມູນ
alert-scan_empty-advice = ຖາມວ່າຂໍ້ມູນມື້ນັ້ນຖືກໂຫຼດແລ້ວບໍ ແລະ ກວດເງື່ອນໄຂການຂາຍອອນລາຍ. ຈາກນັ້ນເລືອກ “ສະແກນດຽວນີ້”.
alert-run_late = { $count } ຮອບສົ່ງຊັກຊ້າ ຫຼື ກາຍກຳນົດ
alert-run_late-advice = ໜ້າຮອບສົ່ງບອກວ່າກຳລັງລໍຖ້າຫຍັງ. ຜູ້ດູແລປ່ອຍ ຫຼື ງົດຮອບສົ່ງທີ່ກາຍກຳນົດໄດ້.
alert-run_held = { $count } ຮອບສົ່ງຖືກໂຈະໄວ້
alert-run_held-advice = ຈະບໍ່ສົ່ງຈົນກວ່າຈະມີຄົນອ່ານເຫດຜົນ ແລ້ວປ່ອຍ ຫຼື ງົດສົ່ງ.
alert-gateway_down = ເກດເວ SMS ຂັດຂ້ອງ
alert-gateway_down-advice = ຮອບສົ່ງຈະລໍຖ້າ ແລະ ສືບຕໍ່ເອງ. ກວດທີ່ຢູ່, ລະຫັດຜ່ານ ແລະ ຂີດຈຳກັດຂອງເກດເວກັບຜູ້ໃຫ້ບໍລິການ.
alert-gateway_rejecting = ເກດເວ SMS ປະຕິເສດຂໍ້ຄວາມສ່ວນໃຫຍ່
alert-gateway_rejecting-advice = ພັກແຄມເປນ, ກວດຊື່ຜູ້ສົ່ງ ແລະ ຍອດເງິນກັບຜູ້ໃຫ້ບໍລິການ, ແລ້ວສົ່ງອັນທີ່ລົ້ມເຫຼວຄືນ.
