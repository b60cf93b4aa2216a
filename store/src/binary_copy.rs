//! Rows in the binary format of `COPY`, which spares PostgreSQL the parsing of ids and times.

use domain::time::Timestamp;
use serde::Serialize;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::Result;

/// The signature, no flags and no extension.
const HEADER: &[u8] = b"PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0";
const TRAILER: i16 = -1;
const NULL: i32 = -1;
const JSONB_VERSION: u8 = 1;
/// PostgreSQL counts from the year 2000.
const EPOCH_MICROS: i64 = 946_684_800_000_000;

pub(crate) struct Rows(Vec<u8>);

impl Default for Rows {
    fn default() -> Self {
        Self(HEADER.to_vec())
    }
}

impl Rows {
    pub fn start(&mut self, fields: i16) -> &mut Self {
        self.0.extend(fields.to_be_bytes());
        self
    }

    pub fn null(&mut self) -> &mut Self {
        self.0.extend(NULL.to_be_bytes());
        self
    }

    pub fn optional<T>(&mut self, value: Option<T>, write: impl Fn(&mut Self, T) -> &mut Self) -> &mut Self {
        match value {
            Some(value) => write(self, value),
            None => self.null(),
        }
    }

    pub fn bigint(&mut self, number: i64) -> &mut Self {
        self.field(&number.to_be_bytes())
    }

    pub fn uuid(&mut self, id: Uuid) -> &mut Self {
        self.field(id.as_bytes())
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        self.field(text.as_bytes())
    }

    pub fn timestamp(&mut self, at: Timestamp) -> &mut Self {
        self.bigint(at.timestamp_micros() - EPOCH_MICROS)
    }

    pub fn jsonb(&mut self, value: &impl Serialize) -> Result<&mut Self> {
        let mut bytes = Vec::with_capacity(256);
        bytes.push(JSONB_VERSION);
        serde_json::to_writer(&mut bytes, value)?;
        Ok(self.field(&bytes))
    }

    /// `into` is a table with its columns.
    pub async fn copy(mut self, tx: &mut PgConnection, into: &str) -> Result<()> {
        self.0.extend(TRAILER.to_be_bytes());
        let mut copy = tx.copy_in_raw(&format!("COPY {into} FROM STDIN (FORMAT binary)")).await?;
        copy.send(self.0).await?;
        copy.finish().await?;
        Ok(())
    }

    fn field(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend((bytes.len() as i32).to_be_bytes());
        self.0.extend(bytes);
        self
    }
}
