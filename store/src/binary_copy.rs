//! Rows in the binary format of `COPY`, which spares PostgreSQL the parsing of ids and times.

use domain::time::Timestamp;
use serde::Serialize;
use sqlx::{Connection, PgConnection};
use uuid::Uuid;

use crate::Result;

/// The signature, no flags and no extension.
const HEADER: &[u8] = b"PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0";
const TRAILER: i16 = -1;
const NULL: i32 = -1;
const JSONB_VERSION: u8 = 1;
/// PostgreSQL counts from the year 2000.
const EPOCH_MICROS: i64 = 946_684_800_000_000;
/// The connection copies what it is given, and would otherwise hold all the rows a second time.
const BYTES_A_SEND: usize = 256 << 10;

/// The type of an array's elements, by PostgreSQL's number for it.
#[derive(Clone, Copy)]
pub(crate) enum Element {
    Bytea = 17,
    Bigint = 20,
    Text = 25,
}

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

    pub fn integer(&mut self, number: i32) -> &mut Self {
        self.field(&number.to_be_bytes())
    }

    pub fn bigint(&mut self, number: i64) -> &mut Self {
        self.field(&number.to_be_bytes())
    }

    pub fn boolean(&mut self, value: bool) -> &mut Self {
        self.field(&[value.into()])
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

    pub fn array<T: AsRef<[u8]>>(
        &mut self,
        element: Element,
        items: impl ExactSizeIterator<Item = T> + Clone,
    ) -> &mut Self {
        let (dimensions, has_nulls, first_index) = (1, 0, 1);
        let head = [dimensions, has_nulls, element as i32, items.len() as i32, first_index];
        let bytes = size_of_val(&head)
            + items.clone().map(|item| size_of::<i32>() + item.as_ref().len()).sum::<usize>();
        self.0.reserve_exact(size_of::<i32>() + bytes);
        self.0.extend((bytes as i32).to_be_bytes());
        self.0.extend(head.map(i32::to_be_bytes).as_flattened());
        items.fold(self, |rows, item| rows.field(item.as_ref()))
    }

    /// `into` is a table with its columns.
    pub async fn copy(&self, tx: &mut PgConnection, into: &str) -> Result<()> {
        Ok(self.send(tx, into).await?)
    }

    /// False if a unique key refuses one of the rows. Then none is stored, and the transaction can go on.
    pub async fn copy_unless_repeated(&self, tx: &mut PgConnection, into: &str) -> Result<bool> {
        let mut savepoint = tx.begin().await?;
        match self.send(&mut savepoint, into).await {
            Ok(()) => Ok(savepoint.commit().await.map(|()| true)?),
            Err(sqlx::Error::Database(error)) if error.is_unique_violation() => {
                Ok(savepoint.rollback().await.map(|()| false)?)
            }
            Err(error) => Err(error.into()),
        }
    }

    async fn send(&self, tx: &mut PgConnection, into: &str) -> sqlx::Result<()> {
        let mut copy = tx.copy_in_raw(&format!("COPY {into} FROM STDIN (FORMAT binary)")).await?;
        for part in self.0.chunks(BYTES_A_SEND) {
            copy.send(part).await?;
        }
        copy.send(&TRAILER.to_be_bytes()[..]).await?;
        copy.finish().await.map(drop)
    }

    fn field(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend((bytes.len() as i32).to_be_bytes());
        self.0.extend(bytes);
        self
    }
}
