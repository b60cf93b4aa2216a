//! Argon2 with memory that is used again. An allocator keeps each 19 MB that it is given back.

use std::sync::{Mutex, PoisonError};

use argon2::{
    Algorithm, Argon2, Block, Params, Version,
    password_hash::{
        self,
        phc::{Output, ParamsString, PasswordHash, Salt},
    },
};
use tokio::sync::Semaphore;

use crate::{Error, Result};

/// A burst of sign-ins waits instead of taking all memory.
static TURNS: Semaphore = Semaphore::const_new(2);
static FREE_MEMORY: Mutex<Vec<Vec<Block>>> = Mutex::new(Vec::new());

pub async fn hash(password: &str) -> Result<String> {
    let salt = Salt::new(&rand::random::<[u8; 16]>()).map_err(Error::internal)?;
    let hash = PasswordHash {
        algorithm: Algorithm::default().ident(),
        version: Some(Version::default().into()),
        params: ParamsString::try_from(&Params::DEFAULT).map_err(Error::internal)?,
        salt: Some(salt),
        hash: Some(derive(password, salt, Params::DEFAULT).await?),
    };
    Ok(hash.to_string())
}

/// It takes as long when `stored` is no hash, so the time reveals no account.
pub async fn verify(password: &str, stored: &str) -> Result<bool> {
    let read = |stored: PasswordHash| Some((Params::try_from(&stored).ok()?, stored.salt?, stored.hash?));
    match PasswordHash::new(stored).ok().and_then(read) {
        // Outputs compare in constant time.
        Some((params, salt, expected)) => Ok(derive(password, salt, params).await? == expected),
        None => hash(password).await.map(|_| false),
    }
}

async fn derive(password: &str, salt: Salt, params: Params) -> Result<Output> {
    let turn = TURNS.acquire().await.map_err(Error::internal)?;
    let password = password.to_owned();
    let work = move || -> password_hash::Result<Output> {
        let _turn = turn;
        let free_memory = || FREE_MEMORY.lock().unwrap_or_else(PoisonError::into_inner);
        let mut memory = free_memory().pop().unwrap_or_default();
        memory.resize(params.block_count(), Block::default());
        let mut output = [0; Params::DEFAULT_OUTPUT_LEN];
        Argon2::from(params).hash_password_into_with_memory(
            password.as_bytes(),
            &salt,
            &mut output,
            &mut memory,
        )?;
        free_memory().push(memory);
        Ok(Output::new(&output)?)
    };
    tokio::task::spawn_blocking(work).await.map_err(Error::internal)?.map_err(Error::internal)
}

#[cfg(test)]
mod tests {
    use argon2::password_hash::{PasswordHasher, PasswordVerifier};

    use super::*;

    #[tokio::test]
    async fn hashes_are_those_of_the_library_in_both_directions() {
        let theirs = Argon2::default().hash_password(b"right").unwrap().to_string();
        assert!(verify("right", &theirs).await.unwrap());
        assert!(!verify("wrong", &theirs).await.unwrap());
        let ours = PasswordHash::new(&hash("right").await.unwrap()).unwrap();
        assert!(Argon2::default().verify_password(b"right", &ours).is_ok());
    }
}
