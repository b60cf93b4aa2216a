//! Cuts the SMSC's bytes into PDUs by their lengths alone, so that one which cannot be read spoils no other.

use std::io;

use rusmpp::{Command, CommandId, CommandStatus, Pdu, tokio_codec::CommandCodec};
use tokio_util::{
    bytes::{Buf, BytesMut},
    codec::{Decoder, Encoder, LengthDelimitedCodec},
};

const HEADER_BYTES: usize = 16;
/// A payload of 64 KB, with its fields.
const MAX_PDU_BYTES: usize = 70_000;

pub struct Frame {
    pub id: CommandId,
    pub status: CommandStatus,
    pub sequence: u32,
    /// `None` if it has no body, or one that cannot be read.
    pub pdu: Option<Pdu>,
}

pub struct FrameCodec(LengthDelimitedCodec);

impl Default for FrameCodec {
    fn default() -> Self {
        Self(LengthDelimitedCodec::builder().num_skip(0).max_frame_length(MAX_PDU_BYTES).new_codec())
    }
}

impl Decoder for FrameCodec {
    type Item = Frame;
    type Error = io::Error;

    fn decode(&mut self, source: &mut BytesMut) -> io::Result<Option<Frame>> {
        let Some(mut bytes) = self.0.decode(source)? else { return Ok(None) };
        let mut header =
            bytes.get(4..HEADER_BYTES).ok_or(io::Error::other("a PDU is shorter than its header"))?;
        let id = header.get_u32().into();
        let status = header.get_u32().into();
        let sequence = header.get_u32();
        let command = CommandCodec::new().with_max_length(MAX_PDU_BYTES).decode(&mut bytes).ok().flatten();
        Ok(Some(Frame { id, status, sequence, pdu: command.and_then(|command| command.pdu().cloned()) }))
    }
}

impl Encoder<Command> for FrameCodec {
    type Error = io::Error;

    fn encode(&mut self, command: Command, target: &mut BytesMut) -> io::Result<()> {
        CommandCodec::new().encode(command, target).map_err(io::Error::other)
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng};

    use super::*;

    #[test]
    fn no_body_hides_the_pdu_after_it() {
        let mut random = StdRng::seed_from_u64(1);
        for _ in 0..5000 {
            let body: Vec<u8> = (0..random.random_range(0..60)).map(|_| random.random_range(0..6)).collect();
            let id = [5, 0x103, 0x8000_0004, 0x9999][random.random_range(0..4)];
            let header = [16 + body.len() as u32, id, 0, 7].map(u32::to_be_bytes).concat();
            let enquire_link = [16, 0x15, 0, 8].map(u32::to_be_bytes).concat();
            let mut bytes = BytesMut::from(&[header, body, enquire_link].concat()[..]);
            let mut codec = FrameCodec::default();
            let mut next = || codec.decode(&mut bytes).unwrap().unwrap();
            assert_eq!((next().sequence, next().id), (7, CommandId::EnquireLink));
        }
    }
}
