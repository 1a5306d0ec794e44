#pragma once

#include "core/agents/ids.h"

#include <QComboBox>
#include <functional>

namespace biotope {

class Session;
struct KindSpec;

/// Chooses one of the world's populations whose kind suits a panel.
class PopulationBox : public QComboBox {
    Q_OBJECT

public:
    PopulationBox(Session& session, std::function<bool(const KindSpec&)> suits);

    /// noPopulation if none suits.
    Serial chosen() const;
};

} // namespace biotope
