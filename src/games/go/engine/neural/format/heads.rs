//! The layers that turn the trunk into a policy and a value.

use super::blocks::Pooling;
use super::layers::{Convolution, Norm};
use super::reader::{Reader, Result};

/// Gives a logit for each point, and from its pooled values one for passing.
#[derive(Debug, PartialEq)]
pub struct PolicyHead<C, N> {
    pub first: C,
    pub pooling: Pooling<C, N>,
    pub norm: N,
    pub points: C,
    pub pass: C,
    /// A second layer for passing, since version 15.
    pub pass_output: Option<(N, C)>,
}

/// Gives the ownership of each point, and from its pooled values the outcome and the score.
#[derive(Debug, PartialEq)]
pub struct ValueHead<C, N> {
    pub first: C,
    pub norm: N,
    pub hidden: C,
    pub hidden_bias: N,
    pub value: C,
    pub value_bias: N,
    pub score: C,
    pub score_bias: N,
    pub ownership: C,
}

impl Reader<'_> {
    pub fn policy_head<C: From<Convolution>, N: From<Norm>>(
        &mut self,
        channels: usize,
    ) -> Result<PolicyHead<C, N>> {
        self.begin_layer()?;
        let policies = match self.version {
            ..12 => 1,
            12..16 => 2,
            16 => 4,
            17.. => {
                let policies = self.size()?;
                self.reserved(3)?;
                policies
            }
        };
        let first = self.convolution(channels, None)?;
        let (pooling, pooled) = self.pooling(channels, first.outputs)?;
        let norm = self.batch_norm(first.outputs)?.into();
        let points = self.convolution(first.outputs, policies)?.into();
        let (pass, pass_output) = if self.version >= 15 {
            let pass = self.matrix(pooled, first.outputs)?;
            let bias = self.activated_bias(pass.outputs)?.into();
            let output = self.matrix(pass.outputs, policies)?.into();
            (pass, Some((bias, output)))
        } else {
            (self.matrix(pooled, policies)?, None)
        };
        Ok(PolicyHead { first: first.into(), pooling, norm, points, pass: pass.into(), pass_output })
    }

    pub fn value_head<C: From<Convolution>, N: From<Norm>>(
        &mut self,
        channels: usize,
    ) -> Result<ValueHead<C, N>> {
        self.begin_layer()?;
        if self.version >= 17 {
            self.reserved(3)?;
        }
        let scores = if self.version >= 9 { 6 } else { 4 };
        let first = self.convolution(channels, None)?;
        let norm = self.batch_norm(first.outputs)?.into();
        let hidden = self.matrix(3 * first.outputs, None)?;
        Ok(ValueHead {
            norm,
            hidden_bias: self.activated_bias(hidden.outputs)?.into(),
            value: self.matrix(hidden.outputs, 3)?.into(),
            value_bias: self.bias(3)?.into(),
            score: self.matrix(hidden.outputs, scores)?.into(),
            score_bias: self.bias(scores)?.into(),
            ownership: self.convolution(first.outputs, 1)?.into(),
            first: first.into(),
            hidden: hidden.into(),
        })
    }
}
