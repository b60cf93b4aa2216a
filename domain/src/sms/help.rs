//! The words that ask for help, and the answer of a company that has written none.

use super::{fill, keyword};

const ANSWERS: [(&[&str], &str); 5] = [
    (
        &["HELP", "INFO"],
        "{{company}}: write your question here, and we will answer. Reply {{stop}} to get no more messages.",
    ),
    (&["ПОМОЩЬ", "СПРАВКА"], "{{company}}: напишите вопрос, и мы ответим. Отказ от SMS: {{stop}}"),
    (&["AJUDA"], "{{company}}: escreva aqui a sua pergunta e responderemos. Para sair, responda {{stop}}."),
    (&["TRỢ GIÚP"], "{{company}}: hãy nhắn câu hỏi, chúng tôi sẽ trả lời. Để từ chối, soạn {{stop}}."),
    (&["ຊ່ວຍເຫຼືອ"], "{{company}}: ສົ່ງຄຳຖາມມາໄດ້ເລີຍ ພວກເຮົາຈະຕອບ. ຖ້າບໍ່ຕ້ອງການຮັບ ຕອບ {{stop}}"),
];

/// In the language of the reply. `None` unless the reply is such a word alone.
pub(super) fn standard_help(reply: &str) -> Option<&'static str> {
    let asked = keyword(reply);
    ANSWERS
        .iter()
        .find(|(words, _)| words.iter().any(|word| keyword(word) == asked))
        .map(|&(_, answer)| answer)
}

/// The company's `own` may have the standard one's variables.
pub fn help_answer(own: Option<&str>, reply: &str, company: &str, stop_word: &str) -> Option<String> {
    let values = |variable: &str| match variable {
        "company" => Some(company),
        "stop" => Some(stop_word),
        _ => None,
    };
    Some(fill(own.or_else(|| standard_help(reply))?, values))
}
