outbox-intro = ເຫດການຈະລໍຖ້າຢູ່ນີ້ຈົນກວ່າແຕ່ລະປາຍທາງຈະໄດ້ຮັບ. ບໍ່ມີເຫດການໃດເກັບຂໍ້ມູນສ່ວນຕົວ.
outbox-backlog = ລໍຖ້າຢູ່ { $count }
outbox-oldest = ເກົ່າສຸດ
outbox-off = ເຫດການຈະຖືກສົ່ງເມື່ອຕັ້ງຄ່າ ແລະ ເປີດແລ້ວ. ຖ້າບໍ່ໃຊ້ ກໍບໍ່ຕ້ອງເຮັດຫຍັງ.
done-outbox-pause = ພັກປາຍທາງແລ້ວ. ເຫດການຈະລໍຖ້າຢູ່.
done-outbox-resume = ສືບຕໍ່ສົ່ງຫາປາຍທາງແລ້ວ.

destination-suitecrm = SuiteCRM
destination-kafka = Kafka
destination-webhook = Webhook
destination-state-off = ຍັງບໍ່ໄດ້ຕັ້ງຄ່າ
destination-state-paused = ພັກຢູ່
destination-state-closed = ກຳລັງສົ່ງ
destination-failing = ຂັດຂ້ອງ
destination-state-open = ຕັດອັດຕະໂນມັດ: ກຳລັງລໍຖ້າ
destination-state-half_open = ຕັດອັດຕະໂນມັດ: ກຳລັງລອງສົ່ງໜຶ່ງອັນ

event-ExpressionOfInterestSubmitted = ສົ່ງຄຳຂໍແລ້ວ
event-InterestConsentWithdrawn = ຖອນຄຳຍິນຍອມແລ້ວ
outbox-state-pending = ກຳລັງລໍຖ້າ
outbox-state-delivered = ສົ່ງຮອດແລ້ວ
outbox-state-suppressed = ບໍ່ສົ່ງ: ບໍ່ມີຄຳຍິນຍອມ
outbox-state-dead = ລາຍການຜິດພາດ
outbox-state-discarded = ຖິ້ມແລ້ວ

## Reconciliation

crm-reconciliation = SuiteCRM ມີຂໍ້ມູນຄົບບໍ?
crm-not-checked = ກວດມື້ລະເທື່ອ. ຕອນນີ້ຍັງບໍ່ທັນໄດ້ກວດເທື່ອທຳອິດ.
crm-checking = ກຳລັງກວດ…
crm-checked = ກວດຫຼ້າສຸດເມື່ອ { $time }.
crm-check-now = ກວດດຽວນີ້
crm-agrees = ທຸກຄຳຂໍທີ່ສົ່ງຮອດແລ້ວມີຢູ່ຄົບ.
crm-differs = { $count } ລາຍການຂາດຫາຍ ຫຼື ບໍ່ໄດ້ໝາຍວ່າຫ້າມຕິດຕໍ່.
crm-deleted = ມີຄົນລຶບ { $count } ລາຍການໃນ CRM. ຈະບໍ່ສ້າງຄືນໃໝ່.
crm-copied = ລາຍການຂອງ { $count } ຄົນທີ່ຖອນຄຳຍິນຍອມແລ້ວຖືກແປງ, ລວມເຂົ້າກັນ ຫຼື ລຶບໃນ CRM. ໃຫ້ໝາຍ ຫຼື ລຶບສຳເນົາເຫຼົ່ານັ້ນໃນ CRM.
crm-repair = ສ້ອມແປງ
crm-repair-question = ສົ່ງ { $count } ຄຳຂໍອີກເທື່ອບໍ? ອັນທີ່ຕັ້ງໃຈລຶບຈະບໍ່ຖືກສ້າງຄືນ.
crm-repair-answer = ສົ່ງອີກເທື່ອ
crm-finding-missing = ບໍ່ມີໃນ CRM
crm-finding-deleted = ຖືກລຶບໃນ CRM
crm-finding-not_marked = ບໍ່ໄດ້ໝາຍວ່າຫ້າມຕິດຕໍ່ໃນ CRM
crm-finding-copied = ຖືກແປງ, ລວມເຂົ້າກັນ ຫຼື ລຶບໃນ CRM: ໃຫ້ຈັດການສຳເນົາຢູ່ນັ້ນ
done-outbox-check = ເລີ່ມກວດແລ້ວ.
done-outbox-repair = ກຳລັງສົ່ງຄຳຂໍອີກເທື່ອ.

destination-rabbitmq = RabbitMQ
destination-clickhouse = ClickHouse
event-CampaignRunCompleted = ຮອບສົ່ງຂອງແຄມເປນສຳເລັດ
event-JourneyDayCompleted = ມື້ຂອງເສັ້ນທາງສຳເລັດ
event-LeadCreated = ສ້າງລູກຄ້າເປົ້າໝາຍ
event-LeadMerged = ລວມລູກຄ້າເປົ້າໝາຍ
event-LeadAssigned = ມອບໝາຍລູກຄ້າເປົ້າໝາຍ
event-LeadStageChanged = ປ່ຽນຂັ້ນຕອນ
event-SignalRaised = ເກີດສັນຍານ
event-ReplyReceived = ໄດ້ຮັບຄຳຕອບ
event-OptOutChanged = ເຊົາຮັບ ຫຼື ກັບມາຮັບ SMS
event-JourneyGoalReached = ບັນລຸເປົ້າໝາຍຂອງເສັ້ນທາງ
event-ConnectionTested = ເຫດການທົດສອບ

outbox-kept = ເກັບໄວ້ພາຍຫຼັງ { $count }
outbox-kafka-off = ຜູ້ຄຸມລະບົບຕັ້ງຄ່າ Kafka ໃນໄຟລ໌ການຕັ້ງຄ່າ.
