#include "core/gpu/constants.h"
#include "core/life/flock/flock.h"
#include "core/life/slime/slime.h"

namespace biotope {

std::string shaderConstants()
{
    // A layout cannot name a constant before GLSL 4.40.
    std::string text = filled("#define GROUP_SIZE %1\n", groupSize);
    const auto declare = [&text]<typename T>(const std::string& name, T value) {
        const char* type = std::is_floating_point_v<T> ? "float" : "int";
        text += filled("const %1 %2 = %1(%3);\n", type, name, value);
    };
    declare("groupSize", groupSize);
    declare("fullTurn", fullTurn);
    declare("box", int(Shape::Box));
    declare("torus", int(Shape::Torus));
    declare("circle", int(Shape::Circle));
    declare("firstMixer", int(LaneNoise::firstMixer));
    declare("secondMixer", int(LaneNoise::secondMixer));
    declare("fullCell", TrailField::fullCell);
    declare("maxChannels", TrailField::maxChannels);
    for (const std::string& mode : shaderColourModes) {
        declare(mode + "Mode", indexOf(shaderColourModes, mode));
    }

    declare("minSquaredDistance", flock::minSquaredDistance);
    declare("skirtSlope", flock::skirtSlope);
    declare("sideWeight", flock::sideWeight);
    declare("aheadWeight", flock::aheadWeight);
    declare("personalShare", flock::personalShare);
    declare("separationGain", flock::separationGain);
    declare("partingGain", flock::partingGain);
    declare("rimGain", flock::rimGain);
    declare("wallGain", flock::wallGain);
    declare("wallSights", flock::wallSights);
    declare("steeringRate", flock::steeringRate);
    declare("relaxingRate", flock::relaxingRate);
    declare("topSpeeds", flock::topSpeeds);
    declare("speedContrast", flock::speedContrast);
    declare("densityContrast", flock::densityContrast);
    declare("boidOpacity", flock::opacity / 255.F);
    declare("plainOpacity", slime::plainOpacity / 255.F);
    declare("speciesOpacity", slime::speciesOpacity / 255.F);
    return text;
}

} // namespace biotope
