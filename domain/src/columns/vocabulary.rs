//! Headings in the five languages, and as Outlook, Google Contacts, Facebook's lead forms and the common CRMs write them.

use std::{collections::HashMap, sync::LazyLock};

use super::{ColumnUse, Purpose};
use crate::table;

/// A telecom's own names for the subscriber's number. Beside one, any other number is somebody else's.
const SUBSCRIBER: &str = "ISDN|MSISDN";
/// Beside a last name they mean the first name.
const WHOLE_OR_FIRST_NAME: &str = "Name|Имя|Nome|Tên|ຊື່";
/// Vietnamese names start with the family's.
const LEADING_LAST_NAME: &str = "Họ|Họ đệm|Họ và tên đệm|Họ lót";
/// In a file of sales it may be the order's.
const ANY_NUMBER: &str = "Number|Номер|Número|Số|ເບີ";

/// Where two headings compete, the earlier wins.
const HEADINGS: &[(ColumnUse, &str)] = &[
    (ColumnUse::Name, "Full name|ФИО|Полное имя|Nome completo|Họ tên|Họ và tên|ຊື່ເຕັມ|ຊື່ ແລະ ນາມສະກຸນ"),
    (ColumnUse::Name, WHOLE_OR_FIRST_NAME),
    (
        ColumnUse::Name,
        "Contact name|Client name|Customer name|Lead name|Display name|Person - Name|Client|Customer|Lead",
    ),
    (
        ColumnUse::Name,
        "Клиент|Имя клиента|Контактное лицо|Полное имя контакта|Cliente|Nome do cliente|Khách hàng|Tên khách hàng",
    ),
    (ColumnUse::Name, "ລູກຄ້າ|ຊື່ລູກຄ້າ|Buyer|Buyer name|Основной контакт"),
    (ColumnUse::FirstName, "First name|Given name|Forename|Person - First name|Primeiro nome|Nome próprio"),
    (ColumnUse::MiddleName, "Middle name|Additional name|Отчество|Nome do meio|Segundo nome|Tên đệm"),
    (
        ColumnUse::LastName,
        "Last name|Family name|Surname|Person - Last name|Фамилия|Sobrenome|Apelido|Último nome|ນາມສະກຸນ",
    ),
    (ColumnUse::LastName, LEADING_LAST_NAME),
    (ColumnUse::Mobile, SUBSCRIBER),
    (
        ColumnUse::Phone,
        "Phone|Phone number|Telephone|Telephone number|Tel|Phone no|Phone - Value|Contact number",
    ),
    (
        ColumnUse::Mobile,
        "Mobile|Mobile phone|Mobile number|Mobile phone number|Mobile no|Cell|Cell phone|Person - Phone - Mobile",
    ),
    (
        ColumnUse::Mobile,
        "Мобильный|Мобильный телефон|Моб. телефон|Сотовый|Сотовый телефон|Celular|Telemóvel|Telefone celular",
    ),
    (ColumnUse::Mobile, "Di động|Số di động|Điện thoại di động|ມືຖື|ເບີມືຖື|WhatsApp"),
    (
        ColumnUse::Phone,
        "Customer phone|Client phone|Contact phone|Billing phone|Primary phone|Person - Phone",
    ),
    (ColumnUse::Phone, "Home phone|Business phone|Work phone|Office phone|Other phone|Work phone number"),
    (ColumnUse::Phone, "Person - Phone - Work|Person - Phone - Home|Person - Phone - Other"),
    (
        ColumnUse::Phone,
        "Телефон|Номер телефона|Тел|Контактный телефон|Рабочий телефон|Домашний телефон|Другой телефон",
    ),
    (ColumnUse::Phone, "Telefone|Número de telefone|Fone|Telefone comercial|Telefone residencial"),
    (ColumnUse::Phone, "Điện thoại|Số điện thoại|SĐT|Số ĐT|ໂທລະສັບ|ເບີໂທ|ເບີໂທລະສັບ|ໝາຍເລກໂທລະສັບ"),
    (ColumnUse::Phone, ANY_NUMBER),
    (
        ColumnUse::Email,
        "E-mail|E-mail address|Mail|E-mail - Value|Work email|Personal email|Primary email|Secondary email",
    ),
    (ColumnUse::Email, "Person - Email|Person - Email - Work|Person - Email - Home|Person - Email - Other"),
    (
        ColumnUse::Email,
        "Почта|Эл. почта|Электронная почта|Адрес электронной почты|Адрес эл. почты|Рабочий e-mail|Личный e-mail",
    ),
    (ColumnUse::Email, "Endereço de e-mail|Correio eletrónico|Địa chỉ email|Thư điện tử|ອີເມວ|ອີເມລ"),
    (ColumnUse::Investor, "Investor id|investorUserId|Investor|UserId"),
    (ColumnUse::Visitor, "Visitor id|Website id"),
    (ColumnUse::Source, "Lead source|Источник лида|Origem do lead"),
    (ColumnUse::Agent, "Agent e-mail|Agent"),
    (
        ColumnUse::Tags,
        "Tags|Tag|Labels|Categories|Group membership|Теги|Метки|Категории|Etiquetas|Categorias|Thẻ|Nhãn|ແທັກ",
    ),
    (
        ColumnUse::Note,
        "Note|Notes|Comment|Comments|Description|Примечание|Заметки|Комментарий|Nota|Notas|Observações",
    ),
    (ColumnUse::Note, "Comentários|Anotações|Ghi chú|ໝາຍເຫດ|Remark|Remarks"),
    (
        ColumnUse::DoNotContact,
        "Do not contact|Do not call|Не беспокоить|Não contactar|Não contatar|Không liên hệ|ຫ້າມຕິດຕໍ່",
    ),
    (
        ColumnUse::DoNotContact,
        "Не связываться|Не звонить|Opt out|Opted out|SMS opt out|Do not text|Do not SMS|Unsubscribed|DNC",
    ),
    (ColumnUse::SaleDate, "SALE_TRANS_DATE|Sale date|Date|Order date|Purchase date|Transaction date|Sold at"),
    (
        ColumnUse::SaleDate,
        "Дата продажи|Дата|Дата заказа|Дата покупки|Data da venda|Data|Data do pedido|Data da compra",
    ),
    (ColumnUse::SaleDate, "Ngày bán|Ngày|Ngày đặt hàng|Ngày mua|ວັນທີຂາຍ|ວັນທີ|Paid at|Payment date"),
    (
        ColumnUse::SaleId,
        "SALE_TRANS_ID|Sale id|Order id|Order no|Order number|Номер заказа|Número do pedido|Mã đơn hàng",
    ),
];

/// They are apart, because here a name is a title.
const LISTING_HEADINGS: &[(ColumnUse, &str)] = &[
    (
        ColumnUse::ListingId,
        "PropertyObjectId|Listing id|Property id|Object id|Id|Ref|Reference|Code|SKU|MLS|MLS number",
    ),
    (ColumnUse::ListingId, "Ид|Код|Артикул|Номер объекта|Referência|Código|Mã|Mã tin|Mã căn|ລະຫັດ"),
    (
        ColumnUse::Title,
        "Title|Listing|Property|Name|Headline|Название|Заголовок|Наименование|Título|Nome|Tiêu đề|Tên|ຫົວຂໍ້|ຊື່",
    ),
    (ColumnUse::Price, "Price|Asking price|List price|Цена|Стоимость|Preço|Valor|Giá|Giá bán|ລາຄາ"),
    (ColumnUse::Currency, "Currency|Валюта|Moeda|Tiền tệ|ສະກຸນເງິນ"),
    (
        ColumnUse::Rooms,
        "Rooms|Bedrooms|Beds|Комнат|Комнаты|Количество комнат|Quartos|Tipologia|Số phòng|Phòng ngủ|ຫ້ອງ|ຫ້ອງນອນ",
    ),
    (
        ColumnUse::Area,
        "Area|Area m|Size|Floor area|Площадь|Площадь м|Общая площадь|Área útil|Diện tích|Diện tích m|ເນື້ອທີ່",
    ),
    (ColumnUse::City, "City|Town|Город|Cidade|Concelho|Thành phố|Tỉnh thành|ເມືອງ"),
    (ColumnUse::CityId, "City id"),
    (ColumnUse::ProjectId, "Project id"),
    (ColumnUse::Url, "URL|Link|Web page|Ссылка|Ligação|Liên kết|ລິ້ງ"),
    (
        ColumnUse::ImageUrl,
        "Image URL|Image|Image link|Picture|Photo|Photos|Фото|Изображение|Imagem|Foto|Hình ảnh|Ảnh|ຮູບ",
    ),
    (
        ColumnUse::Available,
        "Available|Availability|Status|Статус|Доступен|Disponível|Estado|Trạng thái|ສະຖານະ",
    ),
];

/// Each heading's use and its rank.
type Vocabulary = HashMap<String, (ColumnUse, usize)>;

static OF_PEOPLE: LazyLock<Vocabulary> = LazyLock::new(|| ranked(HEADINGS));
static OF_LISTINGS: LazyLock<Vocabulary> = LazyLock::new(|| ranked(LISTING_HEADINGS));

fn ranked(table: &[(ColumnUse, &str)]) -> Vocabulary {
    let all =
        table.iter().flat_map(|&(usage, headings)| headings.split('|').map(move |heading| (usage, heading)));
    all.enumerate().map(|(rank, (usage, heading))| (key(heading), (usage, rank))).collect()
}

/// Without digits, so that `Phone 2` is a phone.
fn key(heading: &str) -> String {
    table::key(heading).replace(|c: char| c.is_ascii_digit(), "")
}

fn is_among(headings: &str, heading: &str) -> bool {
    headings.split('|').any(|known| key(known) == key(heading))
}

pub(super) fn look_up(heading: &str, purpose: Purpose) -> Option<(ColumnUse, usize)> {
    let known = if purpose == Purpose::Listings { &OF_LISTINGS } else { &OF_PEOPLE };
    let found = known.get(&key(heading)).filter(|(usage, _)| purpose.uses().contains(usage))?;
    (!purpose.leads_to_sms() || !is_among(ANY_NUMBER, heading)).then_some(*found)
}

pub fn is_known_heading(heading: &str, purpose: Purpose) -> bool {
    look_up(heading, purpose).is_some()
}

pub(super) fn names_the_subscriber(heading: &str) -> bool {
    is_among(SUBSCRIBER, heading)
}

pub(super) fn may_be_first_name(heading: &str) -> bool {
    is_among(WHOLE_OR_FIRST_NAME, heading)
}

impl super::Layout {
    pub fn has_last_name_first(&self) -> bool {
        self.columns_of(ColumnUse::LastName)
            .any(|column| is_among(LEADING_LAST_NAME, &self.columns[column].heading))
    }
}
