#pragma once

// The fixed numbers of the flock's formula in docs/models.md, for the processor's kernel and the
// graphics card's.
namespace biotope::flock {

/// Boids nearer than this coincide, and have no direction from each other.
inline constexpr float minSquaredDistance = 1e-16F;
/// A neighbour's weight fades over the outer 1/skirtSlope of the radius.
inline constexpr float skirtSlope = 5;
/// The weight of a neighbour to the side, and what one straight ahead has beyond that.
inline constexpr float sideWeight = 0.6F;
inline constexpr float aheadWeight = 0.4F;
/// The part of its sight in which a boid keeps its distance.
inline constexpr float personalShare = 0.35F;
inline constexpr float separationGain = 0.1F;
/// How hard boids with one place and one velocity are pushed apart, in units of `separation` times
/// the speed.
inline constexpr float partingGain = 0.3F;
inline constexpr float rimGain = 0.55F;
inline constexpr float wallGain = 1.5F;
inline constexpr float wallSights = 2; ///< How far walls are felt, in units of the sight.
inline constexpr float steeringRate = 6;
inline constexpr float relaxingRate = 4; ///< Of the return to the cruising speed.
inline constexpr float topSpeeds = 2;    ///< In units of the cruising speed.

} // namespace biotope::flock
