//! No damaged file makes a reader panic. The parsers of text are tested in `domain`.

use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::support::{campaigns::*, *};

fn damaged(random: &mut StdRng, mut bytes: Vec<u8>) -> Vec<u8> {
    for _ in 0..random.random_range(1..6) {
        let at = random.random_range(0..bytes.len());
        bytes[at] = [b'"', b'\n', b',', b'[', 0, random.random()][random.random_range(0..6)];
    }
    bytes
}

#[tokio::test]
async fn a_damaged_file_gives_a_cohort_or_a_cause() {
    let (_installation, process) = Installation::up("").await;
    let campaign = Campaign::approved(&process, json!({})).await;
    let mut random = StdRng::seed_from_u64(1);
    for name in ["clean.csv", "excel-semicolons.csv", "numeric-cells.xlsx"].iter().cycle().take(60) {
        let cohort = campaign
            .import(
                &format!("businessDate={DATE}&dryRun=true"),
                damaged(&mut random, std::fs::read(case_file(&format!("sales/{name}"))).unwrap()),
            )
            .await;
        assert!(
            cohort["status"] == "READY"
                || ["FILE_", "SALES_"].iter().any(|start| text(&cohort["errorCode"]).starts_with(start)),
            "{cohort}"
        );
    }
    assert!(!process.output().contains("panicked"));
}

#[test]
fn damaged_settings_give_an_error() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut random = StdRng::seed_from_u64(1);
    let settings = "listen = \"127.0.0.1:0\"\n[kafka]\nbrokers = \"b\"\nclient.a.b = 1\n[tenants.acme]\ncountry = \"LA\"\nsuitecrm = { enabled = false }\nsales.online_rule = { A = [\"1\"] }";
    for _ in 0..60 {
        std::fs::write(&file, damaged(&mut random, settings.into())).unwrap();
        // Without its own section, this command ends before it connects to anything.
        let output = binary().args(["ocs", "--config"]).arg(file.path()).output().unwrap();
        assert!(output.status.code() == Some(1) && output.stderr.starts_with(b"error: "), "{output:?}");
    }
}
