//! Files on their way from the web side to a worker, in chunks, so neither holds one in memory.

use domain::{columns::Samples, fault::Code, ids::UploadId, text};
use futures::{Stream, StreamExt};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::{Actor, Db, Error, Result};

/// Room for ten million rows of 100 bytes.
pub const MAX_UPLOAD_BYTES: u64 = 1 << 30;
/// Of one tenant's files that are kept at once. Each is kept for a day.
const QUOTA_BYTES: u64 = 10 << 30;
const CHUNK_BYTES: usize = 1 << 20;
const MAX_NAME_CHARS: usize = 200;

pub struct Upload<S> {
    pub file_name: Option<String>,
    /// The size that the sender announced, so that too large a file is refused at once.
    pub announced_bytes: Option<u64>,
    pub bytes: S,
}

/// A body as it arrives.
pub trait Bytes: Stream<Item = Result<Vec<u8>>> + Send + Unpin {}
impl<S: Stream<Item = Result<Vec<u8>>> + Send + Unpin> Bytes for S {}

pub fn too_large() -> domain::fault::Fault {
    Code::FileTooLarge.at("/file").number("megabytes", MAX_UPLOAD_BYTES >> 20)
}

pub(crate) struct SavedUpload {
    pub id: UploadId,
    pub sha256: [u8; 32],
}

fn check_size(bytes: u64, kept_before: u64) -> Result<()> {
    if bytes > MAX_UPLOAD_BYTES {
        Err(Error::TooLarge(too_large()))
    } else if kept_before + bytes > QUOTA_BYTES {
        Err(Error::TooLarge(Code::UploadQuotaUsed.at("/file").number("gigabytes", QUOTA_BYTES >> 30)))
    } else {
        Ok(())
    }
}

/// No transaction waits on the sender. What an aborted upload leaves is tidied away later.
pub(crate) async fn save(db: &Db, actor: &Actor, mut upload: Upload<impl Bytes>) -> Result<SavedUpload> {
    let kept_before = sqlx::query_scalar!(
        r#"SELECT coalesce(sum(size), 0)::bigint AS "bytes!" FROM uploads WHERE tenant_id = $1"#,
        actor.tenant.id.0
    );
    let kept_before = kept_before.fetch_one(&db.pool).await?.cast_unsigned();
    check_size(upload.announced_bytes.unwrap_or(0), kept_before)?;
    let id = Uuid::now_v7();
    let name: Option<String> =
        text::present(upload.file_name.as_deref()).map(|name| name.chars().take(MAX_NAME_CHARS).collect());
    sqlx::query!(
        "INSERT INTO uploads (id, tenant_id, file_name) VALUES ($1, $2, $3)",
        id,
        actor.tenant.id.0,
        name
    )
    .execute(&db.pool)
    .await?;

    let mut chunk = Vec::new();
    let mut position = 0;
    let mut total = 0;
    let mut hash = Sha256::new();
    loop {
        let bytes = upload.bytes.next().await.transpose()?;
        let ended = bytes.is_none();
        chunk.extend(bytes.unwrap_or_default());
        if chunk.len() >= CHUNK_BYTES || ended {
            total += chunk.len() as u64;
            check_size(total, kept_before)?;
            sqlx::query!(
                "WITH counted AS (UPDATE uploads SET size = size + octet_length($3::bytea) WHERE id = $1)
                 INSERT INTO upload_chunks (upload_id, position, bytes) VALUES ($1, $2, $3)",
                id,
                position,
                chunk
            )
            .execute(&db.pool)
            .await?;
            hash.update(&chunk);
            chunk.clear();
            position += 1;
        }
        if ended {
            let saved = SavedUpload { id: id.into(), sha256: hash.finalize().into() };
            return if total == 0 { Err(Code::FileEmpty.at("/file").into()) } else { Ok(saved) };
        }
    }
}

pub async fn chunk(db: &Db, upload: UploadId, position: i32) -> Result<Option<Vec<u8>>> {
    let query = sqlx::query_scalar!(
        "SELECT bytes FROM upload_chunks WHERE upload_id = $1 AND position = $2",
        upload.0,
        position
    );
    Ok(query.fetch_optional(&db.pool).await?)
}

pub async fn keep_samples(db: &Db, upload: UploadId, samples: &Samples) -> Result<()> {
    sqlx::query!("UPDATE uploads SET samples = $2 WHERE id = $1", upload.0, serde_json::to_value(samples)?)
        .execute(&db.pool)
        .await?;
    Ok(())
}
