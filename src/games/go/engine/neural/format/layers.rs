//! Single layers: convolutions, norms and activations.

use super::error::NetworkError;
use super::reader::{Reader, Result};

/// A square convolution with no bias, which takes all beyond the board as 0. A matrix is one of size 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Convolution {
    pub size: usize,
    pub inputs: usize,
    pub outputs: usize,
    /// By row, then column, then input, then output.
    pub weights: Vec<f32>,
}

/// The function that follows a norm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activation {
    Identity,
    Relu,
    Mish,
    Silu,
}

/// A scale and a bias for each channel, and then an activation. Batch norms and plain biases both come to this.
#[derive(Clone, Debug, PartialEq)]
pub struct Norm {
    pub scale: Vec<f32>,
    pub bias: Vec<f32>,
    pub activation: Activation,
    /// What comes before the scale, in an RMS norm.
    pub rms: Option<Rms>,
}

/// Division by the root mean square of a point's channels, or of those of the whole board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rms {
    pub epsilon: f32,
    pub is_of_board: bool,
}

impl Reader<'_> {
    /// The first convolution, which alone may be larger than 3×3.
    pub fn input_convolution(&mut self, inputs: usize, outputs: usize) -> Result<Convolution> {
        self.convolution_up_to(9, inputs, Some(outputs))
    }

    pub fn convolution(&mut self, inputs: usize, outputs: impl Into<Option<usize>>) -> Result<Convolution> {
        self.convolution_up_to(3, inputs, outputs.into())
    }

    fn convolution_up_to(
        &mut self,
        largest: usize,
        inputs: usize,
        outputs: Option<usize>,
    ) -> Result<Convolution> {
        self.begin_layer()?;
        let (height, size) = (self.size()?, self.size()?);
        if height != size || size.is_multiple_of(2) || size > largest {
            return Err(NetworkError::Unsupported(format!("a {size}×{height} convolution")));
        }
        let (inputs, outputs) = (self.size_of(inputs)?, self.size_of(outputs)?);
        if (self.size()?, self.size()?) != (1, 1) {
            return Err(NetworkError::Unsupported("a dilated convolution".into()));
        }
        let weights = self.layer_weights(size * size, inputs, outputs)?;
        Ok(Convolution { size, inputs, outputs, weights })
    }

    pub fn matrix(&mut self, inputs: usize, outputs: impl Into<Option<usize>>) -> Result<Convolution> {
        self.begin_layer()?;
        let (inputs, outputs) = (self.size_of(inputs)?, self.size_of(outputs)?);
        Ok(Convolution { size: 1, inputs, outputs, weights: self.layer_weights(1, inputs, outputs)? })
    }

    fn activation(&mut self) -> Result<Activation> {
        self.begin_layer()?;
        if self.version < 11 {
            return Ok(Activation::Relu);
        }
        match self.word()? {
            "ACTIVATION_IDENTITY" => Ok(Activation::Identity),
            "ACTIVATION_RELU" => Ok(Activation::Relu),
            "ACTIVATION_MISH" => Ok(Activation::Mish),
            "ACTIVATION_SILU" => Ok(Activation::Silu),
            other => Err(NetworkError::Unsupported(format!("the activation “{other}”"))),
        }
    }

    pub fn bias(&mut self, channels: usize) -> Result<Norm> {
        self.begin_layer()?;
        self.size_of(channels)?;
        let bias = self.weights(channels)?;
        Ok(Norm { scale: vec![1.0; channels], bias, activation: Activation::Identity, rms: None })
    }

    pub fn activated_bias(&mut self, channels: usize) -> Result<Norm> {
        let bias = self.bias(channels)?;
        Ok(Norm { activation: self.activation()?, ..bias })
    }

    /// A batch norm and its activation, with the mean and the variance folded into the scale and the bias.
    pub fn batch_norm(&mut self, channels: usize) -> Result<Norm> {
        self.begin_layer()?;
        self.size_of(channels)?;
        let (epsilon, has_scale, has_bias) = (self.positive()?, self.flag()?, self.flag()?);
        let (mean, variance) = (self.weights(channels)?, self.weights(channels)?);
        let mut scale = if has_scale { self.weights(channels)? } else { vec![1.0; channels] };
        let mut bias = if has_bias { self.weights(channels)? } else { vec![0.0; channels] };
        for channel in 0..channels {
            scale[channel] /= (variance[channel] + epsilon).sqrt();
            bias[channel] -= scale[channel] * mean[channel];
        }
        if !bias.iter().all(|bias| bias.is_finite()) {
            return Err(self.damaged("a variance that cannot be divided by"));
        }
        Ok(Norm { scale, bias, activation: self.activation()?, rms: None })
    }

    /// The norm that a transformer's block starts with.
    pub fn transformer_norm(&mut self, channels: usize) -> Result<Norm> {
        self.begin_layer()?;
        self.size_of(channels)?;
        let rms = Some(Rms { epsilon: self.positive()?, is_of_board: false });
        let scale = self.weights(channels)?;
        Ok(Norm { scale, bias: vec![0.0; channels], activation: Activation::Identity, rms })
    }

    /// The RMS norm and activation that may end a trunk.
    pub fn rms_norm(&mut self, channels: usize) -> Result<Norm> {
        self.begin_layer()?;
        self.size_of(channels)?;
        let rms = Some(Rms { epsilon: self.positive()?, is_of_board: self.flag()? });
        self.reserved(1)?;
        let (scale, bias) = (self.weights(channels)?, self.weights(channels)?);
        Ok(Norm { scale, bias, activation: self.activation()?, rms })
    }
}
